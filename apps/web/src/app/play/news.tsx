import { type FollowedRoom, tellClaim } from "@fairdraw/core/live";
import type { ReactElement } from "react";
import { useWords } from "@/language/words.tsx";
import { troubleWith } from "@/live/trouble.ts";
import { Notice } from "@/ui/notice.tsx";
import type { Playing } from "./use-player.ts";

const TONES = { good: "good", open: "info", bad: "warning" } as const;

/** What this phone has found of the draw. */
export function DrawNews({ tone, finding, game }: NonNullable<Playing["draw"]>): ReactElement {
  return <Notice tone={TONES[tone]}>{useWords().say(`your-draw-${finding}`, { game })}</Notice>;
}

/** All that a player must be told, a line each. */
export function News(playing: Playing & { room: FollowedRoom; showsSeal: boolean }): ReactElement {
  const { room, seat, claim, draw, isKept, showsSeal } = playing;
  const { closed, over, game, raffle } = room.snapshot;
  const [trouble, words] = [troubleWith(playing), useWords()];
  // A draw that fails is told at once, even in a care home. In a game, any other line would only take room from the cards.
  const isDrawDue = draw?.tone === "bad" || (showsSeal && !raffle && (game.over || game.order.length === 0));
  // Under a raffle, “You have won” would be taken for its prize.
  const isClaimDue = !raffle && !(game.over && claim?.tone === "bad");
  return (
    <>
      {claim && isClaimDue && <Notice tone={TONES[claim.tone]}>{tellClaim(claim, words)}</Notice>}
      {draw && isDrawDue && <DrawNews {...draw} />}
      {trouble && <Notice tone="warning">{words.say(trouble)}</Notice>}
      {seat?.state === "late" && !closed && !over && <Notice>{words.say("phone-plays-next")}</Notice>}
      {!isKept && <Notice tone="warning">{words.say("phone-not-kept")}</Notice>}
    </>
  );
}
