import { parseBall } from "@fairdraw/core/bingo/variants";
import type { ComponentProps, ReactElement, Ref, RefObject } from "react";
import { variables } from "@/browser/styling.ts";
import { Button } from "@/ui/button.tsx";
import { LineForm } from "@/ui/line-form.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { PACES } from "../storage/preferences.ts";
import styles from "./controls.module.css";
import { PanelButton } from "./panel-button.tsx";
import { type Commands, MAIN } from "./use-commands.ts";

/** Gets the main button, or the field of a cage's ball. */
type MainRef = RefObject<HTMLElement | null>;

const AUTO_VERBS = { off: "Start", on: "Pause", paused: "Resume" };

function Key({ name }: { name: string }): ReactElement {
  return (
    <span className={styles.key} aria-hidden="true">
      {name}
    </span>
  );
}

function MainButton({ main, ...rest }: ComponentProps<typeof Button> & { main: MainRef }): ReactElement {
  return <Button ref={main as Ref<HTMLButtonElement>} className={styles.call} tone="primary" {...rest} />;
}

function AutoControls({ onToggle }: { onToggle: () => void }): ReactElement {
  const { view, auto, pace, setPace } = useEvening();

  return (
    <div className={styles.auto}>
      <Button aria-keyshortcuts="A" disabled={!view.game.can.call} onClick={onToggle}>
        {AUTO_VERBS[auto]} auto-call
        {auto === "on" && (
          <span
            key={`${view.game.calls.length} ${pace}`}
            className={styles.fuse}
            style={variables({ "--pace": `${pace}s` })}
          />
        )}
      </Button>
      <div className={styles.pace}>
        <span aria-live="polite">{`Auto-call is ${auto}`}</span>
        <select
          aria-label="Seconds between calls"
          value={pace}
          onChange={(event) => setPace(Number(event.target.value))}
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
export function Controls({ main, commands }: { main: MainRef; commands: Commands }): ReactElement {
  const { view, variant, dispatch } = useEvening();
  const { game, settings } = view;
  return (
    <div className={styles.controls}>
      {settings.cage ? (
        <LineForm
          ref={main}
          className={styles.cage}
          name="ball"
          label="Ball from the cage"
          inputMode="numeric"
          verb="Call it"
          isPrimary
          onEnter={(text) => dispatch({ type: "call", ball: parseBall(text, variant) })}
        />
      ) : (
        <MainButton main={main} aria-keyshortcuts="Space" disabled={!game.can.call} onClick={commands.call}>
          Call a ball <Key name="Space" />
        </MainButton>
      )}
      <Button className={styles.claim} aria-keyshortcuts="C" onClick={commands.claim}>
        Check a claim <Key name="C" />
      </Button>
      <Button aria-keyshortcuts="R" disabled={game.calls.length === 0} onClick={commands.sayAgain}>
        Say it again
      </Button>
      {!settings.cage && <AutoControls onToggle={commands.toggleAuto} />}
    </div>
  );
}

/** The large controls between games. */
export function AfterTheGame({ main }: { main: MainRef }): ReactElement {
  const { view, press, leave } = useEvening();
  const next = {
    children: view.over ? "Another game" : "Next game",
    onClick: () => press({ type: "next-game" }, MAIN),
  };
  const report = { children: "Report", onClick: () => press({ type: "open", panel: "report" }) };
  const [first, second] = view.over && view.games.length > 1 ? [report, next] : [next, report];
  return (
    <div className={styles.controls}>
      <MainButton main={main} {...first} />
      <Button {...second} />
      {view.game.seed !== null && <PanelButton panel="proof">Share the proof</PanelButton>}
      <PanelButton panel="plan">Change the plan</PanelButton>
      {view.over && <Button onClick={leave}>New evening</Button>}
    </div>
  );
}
