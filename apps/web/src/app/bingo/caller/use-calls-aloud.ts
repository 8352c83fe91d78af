import type { CallerSnapshot } from "@fairdraw/core/bingo/caller";
import { callLine } from "@fairdraw/core/bingo/evening";
import { useEffect, useEffectEvent, useRef } from "react";
import type { Speech } from "@/speech/use-speech.ts";
import { type Announcement, useAnnouncement } from "@/ui/announcer.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { describeGoal, describeRoom, tellCall } from "../room/wording.ts";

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
  const { view, variant, calls, latest, phoneClaims } = evening;
  const { preferences } = speech;
  const [announcement, announce] = useAnnouncement();
  const told = useRef(latest);
  const line = callLine(view.game, variant, preferences);

  const tell = useEffectEvent((): void => {
    const news = newsOf(evening);
    if (news) announce(news);
    if (!preferences.speak) return;
    if (latest?.type === "call" && line) speech.say(line);
    const answer = latest?.type === "reveal" && calls[latest.call - 1].answer;
    if (answer) speech.say(answer.text);
  });

  useEffect(() => {
    if (told.current !== latest) tell();
    told.current = latest;
  }, [latest]);

  const isClaimed = phoneClaims.length > 0;
  const sayBingo = useEffectEvent(() => preferences.speak && speech.say(({ say }) => say("phone-has-bingo")));
  useEffect(() => {
    if (isClaimed) sayBingo();
  }, [isClaimed]);

  function sayAgain(): void {
    const call = calls.at(-1);
    if (!call || !line) return;
    announce(tellCall(call));
    speech.say(line);
  }

  return { announcement, sayAgain };
}
