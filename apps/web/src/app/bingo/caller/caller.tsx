import { attempt } from "@fairdraw/core/base";
import { type Move, nicknameOf } from "@fairdraw/core/bingo/evening";
import { type ReactElement, useLayoutEffect, useState } from "react";
import { classes } from "@/browser/styling.ts";
import { Announcer } from "@/ui/announcer.tsx";
import { Notice } from "@/ui/notice.tsx";
import { useProjectors } from "../room/projector-channel.ts";
import { Room } from "../room/room.tsx";
import { useWakeLock } from "../room/use-wake-lock.ts";
import type { KeptEvening, Shown } from "../storage/kept-evening.ts";
import styles from "./caller.module.css";
import { AfterTheGame, Controls } from "./controls.tsx";
import type { Desk, Sheet } from "./desk.ts";
import { Dialogs } from "./dialogs.tsx";
import { HostsHints } from "./hints.tsx";
import { HostsPart, typedWord } from "./hosts-part.tsx";
import { UnsavedNotice } from "./keepsakes.tsx";
import { PlanSheet, ReportSheet } from "./pages.tsx";
import { usePreferences } from "./preferences.ts";
import { Toolbar } from "./toolbar.tsx";
import { useAutoCall } from "./use-auto-call.ts";
import { useCallsAloud } from "./use-calls-aloud.ts";
import { useKeys } from "./use-keys.ts";
import { useOnce } from "./use-once.ts";
import { useSpeech } from "./use-speech.ts";

interface CallerProps {
  kept: KeptEvening;
  shown: Shown;
  /** Whether a question from outside covers the caller. */
  isInterrupted: boolean;
  /** Goes to the set-up. */
  onLeave: () => void;
}

/** Space presses whichever button has the focus, so the focus keeps going back to the one that calls. */
function focusNextAction(): void {
  document.querySelector<HTMLElement>("[data-next]")?.focus({ preventScroll: true });
}

function andBack(action: () => void): () => void {
  return () => {
    action();
    focusNextAction();
  };
}

/** The host's screen. It shows nothing secret, so with one screen it is the room's too. */
export function Caller({ kept, shown, isInterrupted, onLeave }: CallerProps): ReactElement {
  const { view } = shown;
  const { game, settings } = view;
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [withHints, setWithHints] = useState(false);
  const [preferences, prefer] = usePreferences();
  const speech = useSpeech(preferences.voice);
  const { announcement, sayAgain } = useCallsAloud(shown, preferences, speech);
  const auto = useAutoCall(game, preferences.pace, callNext);
  const { isFresh, once } = useOnce();
  useProjectors(view);
  useWakeLock(!view.over);
  if (isInterrupted && auto.state === "running") auto.pause();

  function act(action: () => void): void {
    const outcome = attempt(action);
    setRefusal(outcome.ok ? null : outcome.error.message);
  }

  function press(move: Move, game?: number): void {
    act(() => kept.play(move, game));
  }

  function callNext(): void {
    const word = typedWord();
    act(() => {
      // After this ball, a word that was typed without Enter would be lost.
      if (word) kept.play({ type: "word", word });
      kept.play({ type: "call" });
    });
  }

  function open(next: Sheet | null): void {
    auto.pause();
    setRefusal(null);
    setSheet(next);
  }

  const call = once(callNext);
  const undo = once(() => {
    auto.pause();
    press({ type: "undo" });
  });
  const toggleAuto = auto.state === "running" ? auto.pause : auto.start;
  const draws = game.can.call && !settings.cage;
  const isAtTheGame = sheet !== "plan" && sheet !== "report";

  useKeys(
    preferences.keys && isAtTheGame
      ? {
          " ": draws && call,
          a: draws && toggleAuto,
          c: !game.over && ((): void => open("claim")),
          h: (): void => open("history"),
          r: sayAgain,
          u: game.can.undo && undo,
        }
      : {},
  );

  const scene = sheet === null && !isInterrupted ? `${game.number} ${game.over} ${game.word}` : null;
  // This runs after a dialog has closed and given the focus back to the button that opened it, and before the
  // screen is seen. Any later, it could take the focus from a field that the host has just chosen.
  useLayoutEffect(() => {
    if (scene !== null) focusNextAction();
  }, [scene]);

  const desk: Desk = { view, play: (move, game) => kept.play(move, game), press, open };
  if (sheet === "plan") return <PlanSheet desk={desk} kept={kept} />;
  if (sheet === "report") return <ReportSheet desk={desk} kept={kept} onLeave={onLeave} />;

  const ball = game.calls.at(-1);
  return (
    <div className={styles.caller}>
      <Toolbar
        desk={desk}
        withHints={withHints}
        onHints={andBack(() => setWithHints(!withHints))}
        onUndo={andBack(undo)}
        onProjector={focusNextAction}
      />
      {shown.unsaved && <UnsavedNotice cause={shown.unsaved} kept={kept} />}
      {speech.problem && sheet === null && <Notice tone="error">{speech.problem}</Notice>}
      {refusal && sheet === null && <Notice tone="error">{refusal}</Notice>}
      <div className={classes("on-felt", styles.table)}>
        <Room view={view} caption={preferences.nicknames && ball ? nicknameOf(ball, settings.balls) : null}>
          <HostsPart desk={desk} onTyping={auto.pause} />
        </Room>
      </div>
      {withHints && !game.over && <HostsHints desk={desk} />}
      {game.over ? (
        <AfterTheGame desk={desk} isFresh={isFresh} onNext={once(() => act(() => kept.nextGame()))} onLeave={onLeave} />
      ) : (
        <Controls
          desk={desk}
          auto={auto.state}
          pace={preferences.pace}
          isFresh={isFresh}
          onCall={call}
          onAuto={andBack(toggleAuto)}
          onPace={(pace) => prefer({ pace })}
          onSayAgain={andBack(sayAgain)}
        />
      )}
      <Announcer announcement={announcement} unseen />
      <Dialogs {...{ desk, sheet, refusal, kept, speech, preferences, prefer, onLeave }} />
    </div>
  );
}
