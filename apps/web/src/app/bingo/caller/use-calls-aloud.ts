import type { CallerSnapshot } from "@fairdraw/core/bingo/caller";
import { spokenCall } from "@fairdraw/core/bingo/variants";
import { useEffect, useEffectEvent, useRef } from "react";
import { type Announcement, useAnnouncement } from "@/ui/announcer.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { describeGoal, describeRoom } from "../room/wording.ts";
import { usePreferences } from "../storage/preferences.ts";
import type { Speech } from "./use-speech.ts";

/** What a move is announced as; `null` for those whose dialog tells the outcome. */
function newsOf({ latest: move, view, variant }: CallerSnapshot): string | null {
  const { game } = view;
  switch (move?.type) {
    case "call":
      return variant.nameOf(move.ball) + (game.ballsLeft === 0 ? ", the last ball" : "");
    case "undo":
      return `Call ${game.calls.length + 1} was taken back.`;
    case "word":
      return `The lucky word is ${move.word}.`;
    case "next-stage":
    case "previous-stage":
      return describeGoal(view);
    case "end":
    case "next-game":
      return describeRoom(view);
    default:
      return null;
  }
}

/** Announces each move once it is shown, and has a ball spoken if the host wants that. */
export function useCallsAloud(speech: Speech): { announcement: Announcement; sayAgain: () => void } {
  const evening = useEvening();
  const { view, variant, latest } = evening;
  const [preferences] = usePreferences();
  const [announcement, announce] = useAnnouncement();
  const told = useRef(latest);

  const tell = useEffectEvent((): void => {
    const news = newsOf(evening);
    if (news) announce(news);
    if (latest?.type === "call" && preferences.speak) speech.say(spokenCall(latest.ball, variant, preferences));
  });

  useEffect(() => {
    if (told.current !== latest) tell();
    told.current = latest;
  }, [latest]);

  function sayAgain(): void {
    const ball = view.game.calls.at(-1);
    if (ball === undefined) return;
    announce(variant.nameOf(ball));
    speech.say(spokenCall(ball, variant, preferences));
  }

  return { announcement, sayAgain };
}
