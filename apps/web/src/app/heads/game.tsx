import type { CountHeadsSettings, CountHeadsView, TurnPart } from "@fairdraw/core/count-heads";
import { formatAmount } from "@fairdraw/core/money";
import { formatCount } from "@fairdraw/core/words";
import { type ReactElement, useEffect, useLayoutEffect, useRef } from "react";
import { Announcer, useAnnouncement } from "@/ui/announcer.tsx";
import { Button } from "@/ui/button.tsx";
import { DataTable } from "@/ui/data-table.tsx";
import { Felt, Hint, Panel, Row, Stack, WithSidebar } from "@/ui/layout.tsx";
import { ReplayLink } from "@/ui/replay-link.tsx";
import { commentOn, PLAYER_NAMES } from "./commentary.ts";
import styles from "./game.module.css";
import { Scoreboard } from "./scoreboard.tsx";
import { Stage } from "./stage.tsx";
import { type Playback, usePlayback } from "./use-playback.ts";

const PART_LABELS: Readonly<Record<TurnPart, string>> = {
  fill: "Fill the bank",
  shake: "Shake it",
  empty: "Empty it",
  pass: "Next round",
};

/** The one button that leads through a whole game. */
function mainAction({ view, running, advance, pause }: Playback, playAgain: () => void): [string, () => void] {
  if (view.next === null) return ["Play again", playAgain];
  if (running === "game") return ["Pause", pause];
  if (running) return ["All at once", () => advance("part")];
  return [PART_LABELS[view.next], () => advance("paced-part")];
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
  seed: string;
  settings: CountHeadsSettings;
  onPlayAgain: () => void;
  onSetUp: () => void;
}

/** One game, from the empty bank to the result. */
export function Game({ seed, settings, onPlayAgain, onSetUp }: GameProps): ReactElement {
  const [announcement, announce] = useAnnouncement();
  const playback = usePlayback(seed, settings, (rested) => announce(commentOn(rested)));
  const { view, advance } = playback;
  const [label, act] = mainAction(playback, onPlayAgain);
  const isOver = view.result !== null;
  const mainButton = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => mainButton.current?.focus(), []);
  useEffect(() => {
    announce(view.firstPlayer === "user" ? "You go first." : "The computer goes first.");
  }, [announce, view.firstPlayer]);

  return (
    <WithSidebar>
      <Felt>
        <Scoreboard view={view} />
        <Stage view={view} />
        <div className={styles.commentary}>
          <Announcer announcement={announcement} />
        </div>
        <Row centred>
          <Button ref={mainButton} className={styles.main} tone="primary" large repeats={!isOver} onClick={act}>
            {label}
          </Button>
          <Button repeats disabled={view.next !== "fill" && view.next !== "empty"} onClick={() => advance("step")}>
            One piece
          </Button>
          <Button repeats disabled={isOver} onClick={() => advance("round")}>
            Whole round
          </Button>
          <Button disabled={isOver} onClick={() => advance("game")}>
            Skip to the result
          </Button>
        </Row>
      </Felt>
      <Stack>
        <Panel title="Rounds">
          {/* Redrawing a long table after every slice would cost more than playing the game. */}
          {playback.running === "game" ? <Hint>Playing the rounds…</Hint> : <Rounds rounds={view.rounds} />}
          <Button onClick={onSetUp}>{isOver ? "Change the settings" : "Leave this game"}</Button>
        </Panel>
        {isOver && (
          <Panel title="Replay">
            <ReplayLink what="game" values={{ seed, ...settings }} />
          </Panel>
        )}
      </Stack>
    </WithSidebar>
  );
}
