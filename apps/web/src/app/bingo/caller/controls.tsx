import { parseBall } from "@fairdraw/core/bingo/cards";
import type { ReactElement } from "react";
import { classes, variables } from "@/browser/styling.ts";
import { Button } from "@/ui/button.tsx";
import styles from "./controls.module.css";
import type { Desk } from "./desk.ts";
import { MoveField } from "./move-field.tsx";
import { PACES } from "./preferences.ts";
import type { AutoCall } from "./use-auto-call.ts";

interface ControlsProps {
  desk: Desk;
  auto: AutoCall["state"];
  pace: number;
  /** Whether a tap now would be the second half of a double tap. */
  isFresh: boolean;
  onCall: () => void;
  onAuto: () => void;
  onPace: (seconds: number) => void;
  onSayAgain: () => void;
}

const AUTO_WORDS = {
  off: { state: "Auto-call is off", verb: "Start auto-call" },
  running: { state: "Auto-call is on", verb: "Pause auto-call" },
  paused: { state: "Auto-call is paused", verb: "Resume auto-call" },
};

function Key({ name }: { name: string }): ReactElement {
  return (
    <span className={styles.key} aria-hidden="true">
      {name}
    </span>
  );
}

function AutoControls({ desk, auto, pace, onAuto, onPace }: ControlsProps): ReactElement {
  const { game } = desk.view;
  return (
    <div className={styles.auto}>
      <Button aria-keyshortcuts="A" disabled={!game.can.call} onClick={onAuto}>
        {AUTO_WORDS[auto].verb}
        {auto === "running" && (
          <span
            key={`${game.calls.length} ${pace}`}
            className={styles.fuse}
            style={variables({ "--pace": `${pace}s` })}
          />
        )}
      </Button>
      <div className={styles.pace}>
        <span aria-live="polite">{AUTO_WORDS[auto].state}</span>
        <select
          aria-label="Seconds between calls"
          value={pace}
          onChange={(event) => onPace(Number(event.target.value))}
        >
          {PACES.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}

/** The large controls of an open game. */
export function Controls(props: ControlsProps): ReactElement {
  const { desk, isFresh, onCall, onSayAgain } = props;
  const { game, settings } = desk.view;
  return (
    <div className={styles.controls}>
      {settings.cage ? (
        <MoveField
          className={styles.cage}
          data-next
          name="ball"
          label="Ball from the cage"
          inputMode="numeric"
          verb="Call it"
          isPrimary
          onEnter={(text) => desk.play({ type: "call", ball: parseBall(text, settings.balls) })}
        />
      ) : (
        <Button
          className={classes(styles.call, isFresh && styles.fresh)}
          data-next
          tone="primary"
          aria-keyshortcuts="Space"
          disabled={!game.can.call}
          onClick={onCall}
        >
          Call a ball <Key name="Space" />
        </Button>
      )}
      <Button className={styles.claim} aria-keyshortcuts="C" onClick={() => desk.open("claim")}>
        Check a claim <Key name="C" />
      </Button>
      <Button aria-keyshortcuts="R" disabled={game.calls.length === 0} onClick={onSayAgain}>
        Say it again
      </Button>
      {!settings.cage && <AutoControls {...props} />}
    </div>
  );
}

interface AfterProps extends Pick<ControlsProps, "desk" | "isFresh"> {
  onNext: () => void;
  onLeave: () => void;
}

/** The large controls between games. */
export function AfterTheGame({ desk: { view, open }, isFresh, onNext, onLeave }: AfterProps): ReactElement {
  const isEveningDone = view.over && view.games.length > 1;
  const main = {
    className: classes(styles.call, isFresh && styles.fresh),
    "data-next": true,
    tone: "primary",
  } as const;
  return (
    <div className={styles.controls}>
      <Button {...(isEveningDone ? {} : main)} onClick={onNext}>
        {view.over ? "Another game" : "Next game"}
      </Button>
      <Button {...(isEveningDone ? main : {})} onClick={() => open("report")}>
        Report
      </Button>
      {view.game.seed !== null && <Button onClick={() => open("proof")}>Share the proof</Button>}
      <Button onClick={() => open("plan")}>Change the plan</Button>
      {view.over && <Button onClick={onLeave}>New evening</Button>}
    </div>
  );
}
