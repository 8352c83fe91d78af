import type { CountHeadsPlayback, CountHeadsView, PlaybackAction, TurnPart } from "@fairdraw/core/count-heads";
import { say } from "@fairdraw/core/words";
import { type ReactElement, useEffect, useSyncExternalStore } from "react";
import { Announcer, useAnnouncement } from "@/ui/announcer.tsx";
import { Button } from "@/ui/button.tsx";
import { Row } from "@/ui/layout.tsx";
import { BankScene } from "./bank-scene.tsx";
import styles from "./game-table.module.css";
import { Scoreboard } from "./scoreboard.tsx";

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

interface GameTableProps {
  playback: CountHeadsPlayback;
  /** The button that appears once the game is over. */
  after: string;
  onAfter: () => void;
}

/** A game's score, its piggy bank, and the buttons that move it on. */
export function GameTable({
  playback: { dispatch, snapshot, subscribe },
  after,
  onAfter,
}: GameTableProps): ReactElement {
  const [announcement, announce] = useAnnouncement();
  const view = useSyncExternalStore(subscribe, snapshot);
  const [label, action] = mainAction(view);
  const isOver = view.result !== null;

  useEffect(() => {
    // A screen reader hears only where the game comes to rest.
    if (!view.running) return announce(say(view.news));
    const timer = setTimeout(dispatch, view.running === "game" ? 0 : BEAT_MS, "beat");
    return () => clearTimeout(timer);
  }, [view, announce, dispatch]);

  return (
    <>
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
          <Button className={styles.main} tone="primary" large onClick={onAfter}>
            {after}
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
    </>
  );
}
