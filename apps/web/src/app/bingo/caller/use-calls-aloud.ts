import { formatBall } from "@fairdraw/core/bingo/cards";
import { type EveningView, type LoggedMove, spokenCall } from "@fairdraw/core/bingo/evening";
import { useEffect, useEffectEvent, useRef } from "react";
import { type Announcement, useAnnouncement } from "@/ui/announcer.tsx";
import { describeGoal, describeRoom } from "../room/wording.ts";
import type { Shown } from "../storage/kept-evening.ts";
import type { Preferences } from "./preferences.ts";
import type { Speech } from "./use-speech.ts";

/** What a move is announced as; `null` for those whose dialog tells the outcome. */
function newsOf(move: LoggedMove | null, view: EveningView): string | null {
  const { game, settings } = view;
  switch (move?.type) {
    case "call":
      return formatBall(move.ball, settings.balls) + (game.ballsLeft === 0 ? ", the last ball" : "");
    case "undo":
      return `Call ${game.calls.length + 1} was taken back.`;
    case "word":
      return `The lucky word is ${move.word}.`;
    case "next-stage":
    case "previous-stage":
      return describeGoal(view);
    case "end":
    case undefined:
      return describeRoom(view);
    default:
      return null;
  }
}

/** Announces each move once it is shown, and has a ball spoken if the host wants that. */
export function useCallsAloud(
  { view, move }: Shown,
  preferences: Preferences,
  speech: Speech,
): { announcement: Announcement; sayAgain: () => void } {
  const [announcement, announce] = useAnnouncement();
  const told = useRef(view);
  const { balls } = view.settings;

  const tell = useEffectEvent((): void => {
    const news = newsOf(move, view);
    if (news) announce(news);
    if (move?.type === "call" && preferences.speak) speech.say(spokenCall(move.ball, balls, preferences));
  });

  useEffect(() => {
    if (told.current !== view) tell();
    told.current = view;
  }, [view]);

  function sayAgain(): void {
    const ball = view.game.calls.at(-1);
    if (ball === undefined) return;
    announce(formatBall(ball, balls));
    speech.say(spokenCall(ball, balls, preferences));
  }

  return { announcement, sayAgain };
}
