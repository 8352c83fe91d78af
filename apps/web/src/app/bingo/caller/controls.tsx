import type { ComponentProps, ReactElement, Ref, RefObject } from "react";
import { PACES } from "@/browser/preferences.ts";
import { variables } from "@/browser/styling.ts";
import { Button } from "@/ui/button.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { hasAnswers, nameOfAnswer } from "../room/wording.ts";
import type { Clips } from "../songs/use-clips.ts";
import styles from "./controls.module.css";
import { ItemForm } from "./item-form.tsx";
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

function AutoControls({ isHeld, onToggle }: { isHeld: boolean; onToggle: () => void }): ReactElement {
  const { view, auto, pace, setPace } = useEvening();

  return (
    <div className={styles.auto}>
      <Button aria-keyshortcuts="A" disabled={!view.game.can.call} onClick={onToggle}>
        {AUTO_VERBS[auto]} auto-call
        {auto === "on" && !isHeld && (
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
export function Controls({ main, commands, clips }: { main: MainRef; commands: Commands; clips: Clips }): ReactElement {
  const { view, variant, calls, dispatch } = useEvening();
  const { game, settings } = view;
  const typed = hasAnswers(variant) ? nameOfAnswer(variant) : variant.itemNoun;
  return (
    <div className={styles.controls}>
      {settings.cage ? (
        <ItemForm
          ref={main}
          className={styles.cage}
          label={variant.showsText ? `The ${typed} that was drawn` : "Ball from the cage"}
          verb="Call it"
          isPrimary
          onItem={(ball) => dispatch({ type: "call", ball })}
        />
      ) : (
        <MainButton main={main} aria-keyshortcuts="Space" disabled={!game.can.call} onClick={commands.call}>
          Call a {variant.itemNoun} <Key name="Space" />
        </MainButton>
      )}
      {hasAnswers(variant) && (
        <Button
          aria-label={`Reveal the ${nameOfAnswer(variant)}`}
          aria-keyshortcuts="V"
          disabled={!calls.at(-1)?.isHidden}
          onClick={commands.reveal}
        >
          Reveal <Key name="V" />
        </Button>
      )}
      <Button className={styles.claim} aria-keyshortcuts="C" onClick={commands.claim}>
        Check a claim <Key name="C" />
      </Button>
      <Button aria-keyshortcuts="R" disabled={game.calls.length === 0} onClick={commands.sayAgain}>
        {clips.hasFile ? "Play" : "Say"} it again
      </Button>
      {!settings.cage && <AutoControls isHeld={clips.isPlaying} onToggle={commands.toggleAuto} />}
    </div>
  );
}

/** The one control while the room sees the welcome or the interval. */
export function DuringAScene({ main }: { main: MainRef }): ReactElement {
  const { press } = useEvening();
  return (
    <div className={styles.controls}>
      <MainButton main={main} onClick={() => press({ type: "scene", scene: null }, MAIN)}>
        Back to the game
      </MainButton>
    </div>
  );
}

/** The large controls between games. */
export function AfterTheGame({ main, offersProof }: { main: MainRef; offersProof: boolean }): ReactElement {
  const { view, raffles, press, leave } = useEvening();
  const next = {
    children: view.over ? "Another game" : "Next game",
    onClick: () => press({ type: "next-game" }, MAIN),
  };
  const report = { children: "Report", onClick: () => press({ type: "open", panel: "report" }) };
  const [first, second] = view.over && view.games.length > 1 ? [report, next] : [next, report];
  const due = raffles.find(({ isDue }) => isDue);
  const raffle = due && {
    children: `Next: ${due.title}`,
    onClick: () => press({ type: "scene", scene: { raffle: due.number } }, MAIN),
  };
  return (
    <div className={styles.controls}>
      <MainButton main={main} {...(raffle ?? first)} />
      {raffle && <Button {...first} />}
      <Button {...second} />
      {view.over && <PanelButton panel="accounts">Accounts</PanelButton>}
      {!view.over && <PanelButton panel="scene">Interval</PanelButton>}
      {offersProof && view.game.seed !== null && <PanelButton panel="proof">Share the proof</PanelButton>}
      <PanelButton panel="plan">Change the plan</PanelButton>
      {view.over && <Button onClick={leave}>New evening</Button>}
    </div>
  );
}
