import {
  CountHeadsPlayback,
  type CountHeadsView,
  type PlaybackAction,
  type TurnPart,
} from "@fairdraw/core/count-heads";
import { formatAmount } from "@fairdraw/core/money";
import { formatCount, PLAYER_NAMES, say } from "@fairdraw/core/words";
import { type ReactElement, useEffect, useState, useSyncExternalStore } from "react";
import { writeStored } from "@/browser/storage.ts";
import { Announcer, useAnnouncement } from "@/ui/announcer.tsx";
import { Button } from "@/ui/button.tsx";
import { DataTable } from "@/ui/data-table.tsx";
import { Felt, Hint, Panel, Row, Stack, WithSidebar } from "@/ui/layout.tsx";
import { ReplayLink } from "@/ui/replay-link.tsx";
import { BankScene } from "./bank-scene.tsx";
import styles from "./game.module.css";
import { Scoreboard } from "./scoreboard.tsx";
import { type KeptGame, STORED_GAME } from "./stored-game.ts";

const BEAT_MS = 320;
const PART_LABELS: Readonly<Record<TurnPart, string>> = {
  fill: "Fill the bank",
  shake: "Shake it",
  empty: "Empty it",
  pass: "Next round",
};

/** The one button that leads through a whole game. It starts no other, or one press too many would wipe the result. */
function mainAction({ next, running }: CountHeadsView): [label: string, action: PlaybackAction] {
  if (next === null) return ["Game over", "pause"];
  if (running) return running === "game" ? ["Pause", "pause"] : ["All at once", "part"];
  return [PART_LABELS[next], window.matchMedia("(prefers-reduced-motion: reduce)").matches ? "part" : "play"];
}

function Rounds({ rounds }: Pick<CountHeadsView, "rounds">): ReactElement {
  if (rounds.length === 0) return <Hint>Each round is written down here as it ends.</Hint>;
  return (
    <DataTable
      label="The rounds so far"
      columns={["Round", "Heads", "Worth"]}
      rows={rounds.map(({ player, heads, tossed, headsCents }, before) => [
        `${before + 1}. ${PLAYER_NAMES[player]}`,
        `${formatCount(heads)} of ${formatCount(tossed)}`,
        formatAmount(headsCents),
      ])}
    />
  );
}

interface GameProps {
  game: KeptGame;
  onPlayAgain: () => void;
  onSetUp: () => void;
}

/** One game, from the empty bank to the result. */
export function Game({ game: { seed, settings, steps }, onPlayAgain, onSetUp }: GameProps): ReactElement {
  const [announcement, announce] = useAnnouncement();
  const [{ dispatch, snapshot, subscribe }] = useState(() => new CountHeadsPlayback(seed, settings, steps));
  const view = useSyncExternalStore(subscribe, snapshot);
  const [label, action] = mainAction(view);
  const isOver = view.result !== null;

  useEffect(() => {
    writeStored(STORED_GAME, { seed, settings, steps: view.steps });
  }, [seed, settings, view.steps]);

  useEffect(() => {
    // A screen reader hears only where the game comes to rest.
    if (!view.running) return announce(say(view.news));
    const timer = setTimeout(dispatch, view.running === "game" ? 0 : BEAT_MS, "beat");
    return () => clearTimeout(timer);
  }, [view, announce, dispatch]);

  return (
    <WithSidebar>
      <Felt>
        <Scoreboard view={view} />
        <BankScene view={view} />
        <div className={styles.commentary}>
          <Announcer announcement={announcement} />
        </div>
        <Row centred>
          <Button
            autoFocus
            className={styles.main}
            tone={isOver ? "plain" : "primary"}
            large
            repeats
            disabled={isOver}
            onClick={() => dispatch(action)}
          >
            {label}
          </Button>
          {isOver && (
            <Button className={styles.main} tone="primary" large onClick={onPlayAgain}>
              Play again
            </Button>
          )}
          <Button repeats disabled={view.next !== "fill" && view.next !== "empty"} onClick={() => dispatch("step")}>
            One piece
          </Button>
          <Button repeats disabled={isOver} onClick={() => dispatch("round")}>
            Whole round
          </Button>
          <Button disabled={isOver} onClick={() => dispatch("game")}>
            Skip to the result
          </Button>
        </Row>
      </Felt>
      <Stack>
        <Panel title="Rounds">
          {/* Redrawing a long table after every slice would cost more than playing the game. */}
          {view.running === "game" ? <Hint>Playing the rounds…</Hint> : <Rounds rounds={view.rounds} />}
          <Button onClick={onSetUp}>{isOver ? "Change the settings" : "Leave this game"}</Button>
        </Panel>
        {isOver && (
          <Panel title="Replay">
            <ReplayLink what="game" values={{ seed, ...settings }} seed={seed} />
          </Panel>
        )}
      </Stack>
    </WithSidebar>
  );
}
