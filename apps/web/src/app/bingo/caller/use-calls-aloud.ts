import type { CallerSnapshot } from "@fairdraw/core/bingo/caller";
import { sayCall } from "@fairdraw/core/bingo/evening";
import { useEffect, useEffectEvent, useRef } from "react";
import { type Announcement, useAnnouncement } from "@/ui/announcer.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { describeGoal, describeRoom, tellCall } from "../room/wording.ts";
import { usePreferences } from "../storage/preferences.ts";
import type { Speech } from "./use-speech.ts";

/** What a move is announced as; `null` for those whose dialog tells the outcome. */
function newsOf({ latest: move, view, variant, calls }: CallerSnapshot): string | null {
  const { game } = view;
  switch (move?.type) {
    case "call":
      return tellCall(calls[calls.length - 1]) + (game.ballsLeft === 0 ? `, the last ${variant.itemNoun}` : "");
    case "reveal":
      return tellCall(calls[move.call - 1]);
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

/** Announces each move once it is shown, and has a call, its answer or a claim spoken if the host wants that. */
export function useCallsAloud(speech: Speech): { announcement: Announcement; sayAgain: () => void } {
  const evening = useEvening();
  const { variant, calls, latest, phoneClaims } = evening;
  const [preferences] = usePreferences();
  const [announcement, announce] = useAnnouncement();
  const told = useRef(latest);

  const tell = useEffectEvent((): void => {
    const news = newsOf(evening);
    if (news) announce(news);
    if (!preferences.speak) return;
    if (latest?.type === "call") speech.say(sayCall(calls[calls.length - 1], variant, preferences));
    const answer = latest?.type === "reveal" && calls[latest.call - 1].answer;
    if (answer) speech.say(answer.text);
  });

  useEffect(() => {
    if (told.current !== latest) tell();
    told.current = latest;
  }, [latest]);

  const isClaimed = phoneClaims.length > 0;
  const sayBingo = useEffectEvent(() => preferences.speak && speech.say("Bingo! A phone has a winning card."));
  useEffect(() => {
    if (isClaimed) sayBingo();
  }, [isClaimed]);

  function sayAgain(): void {
    const call = calls.at(-1);
    if (!call) return;
    announce(tellCall(call));
    speech.say(sayCall(call, variant, preferences));
  }

  return { announcement, sayAgain };
}
