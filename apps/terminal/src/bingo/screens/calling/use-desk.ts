import { type EveningView, type Move, PACE } from "@fairdraw/core/bingo/evening";
import { printable } from "@fairdraw/core/words";
import { useContext, useEffect, useState } from "react";
import { type Messages, useMessages } from "../../../components/notice.tsx";
import { SessionContext } from "../../../components/session.ts";
import type { HostedEvening } from "../../../saving/hosted-evening.ts";
import { AutoCall } from "../../auto-call.ts";
import type { Preferences } from "../../read-flags.ts";
import { proofLines, resumeCommand } from "../../wording.ts";

/** A question at the foot of the caller. */
export type Prompt =
  | "word"
  | "ball"
  | "correct"
  | "claim"
  | "read-back"
  | "award"
  | "name"
  | "cards"
  | "save"
  | "other-claims"
  | "end"
  | "leave";

/** What can take the caller's place on the screen. */
export type Page = "more" | "history" | "winners" | "report" | "games" | "seal" | "proof" | "board";

/** What is open over the caller. `typed` is the start of a prompt's answer. */
export interface Opened {
  prompt?: Prompt;
  page?: Page;
  typed?: string;
}

/** All that the caller's keys, prompts and pages work with. */
export interface Desk extends Messages, Preferences {
  evening: HostedEvening;
  view: EveningView;
  opened: Opened;
  /** `paused` once it has run, and after a resume. */
  auto: "off" | "on" | "paused";
  showsCheck: boolean;
  showsHints: boolean;
  /** Changes the evening, and then shows it. Throws what the change throws. */
  change: (action: () => void) => void;
  play: (move: Move, game?: number) => void;
  /** Opens something, which pauses auto-call; with nothing, goes back to the caller. */
  open: (opened?: Opened) => void;
  startAuto: () => void;
  pause: () => void;
  changePace: (by: number) => void;
  hideCheck: () => void;
  toggleHints: () => void;
}

function farewell({ path = "", saveFailure }: HostedEvening, view: EveningView, site: string): string[] {
  const saved = view.over ? `Saved in ${printable(path)}` : `To go on: ${resumeCommand(path)}`;
  return [saveFailure ? `The last moves were not saved. ${saveFailure}` : saved, ...proofLines(view, site)];
}

/** The state of the caller's screen. The evening's file is let go when the screen closes. */
export function useDesk(evening: HostedEvening, { pace: firstPace, site }: Preferences, isResumed: boolean): Desk {
  const [view, setView] = useState(() => evening.view());
  const [opened, setOpened] = useState<Opened>({});
  const [timer] = useState(() => new AutoCall());
  const [auto, setAuto] = useState<Desk["auto"]>(isResumed ? "paused" : "off");
  const [pace, setPace] = useState(firstPace);
  const [showsCheck, setShowsCheck] = useState(true);
  const [showsHints, setShowsHints] = useState(false);
  const messages = useMessages();
  const { onFarewell } = useContext(SessionContext);
  useEffect(() => onFarewell?.(farewell(evening, view, site)), [onFarewell, evening, view, site]);
  useEffect(
    () => () => {
      timer.stop();
      evening.close();
    },
    [timer, evening],
  );

  const change = (action: () => void): void => {
    action();
    setView(evening.view());
  };
  const play = (move: Move, game?: number): void => {
    change(() => evening.play(move, game));
    if (move.type === "claim" || move.type === "read-back") setShowsCheck(true);
  };
  const pause = (): void => {
    if (timer.running) setAuto("paused");
    timer.stop();
  };
  const runAuto = (seconds: number): void => {
    setAuto("on");
    timer.start(seconds, () => {
      messages.tryTo(() => play({ type: "call" }));
      if (!evening.view().game.can.call) pause();
    });
  };
  return {
    ...messages,
    ...{ evening, view, opened, auto, pace, site, showsCheck, showsHints, change, play, pause },
    open: (next = {}) => {
      pause();
      if (next.prompt || next.page) messages.tell();
      setOpened(next);
    },
    startAuto: () => {
      setShowsCheck(false);
      runAuto(pace);
    },
    changePace: (by) => {
      const changed = Math.max(PACE.min, Math.min(PACE.max, pace + by));
      setPace(changed);
      if (timer.running) runAuto(changed);
    },
    hideCheck: () => setShowsCheck(false),
    toggleHints: () => setShowsHints(!showsHints),
  };
}
