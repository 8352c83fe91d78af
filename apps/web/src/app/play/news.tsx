import type { FollowedRoom } from "@fairdraw/core/live";
import { say } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { troubleWith } from "@/live/trouble.ts";
import { Notice } from "@/ui/notice.tsx";
import type { Playing } from "./use-player.ts";

const TONES = { good: "good", open: "info", bad: "warning" } as const;

/** A draw that fails is told at once. Any other line would only take room from the cards in the middle of a game. */
function isDue(tone: keyof typeof TONES, { view: { game } }: FollowedRoom): boolean {
  return tone === "bad" || game.over || game.calls.length === 0;
}

/** All that a player must be told, a line each. */
export function News(playing: Playing & { room: FollowedRoom }): ReactElement {
  const { room, seat, claim, draw, isKept } = playing;
  const { closed, over, game } = room.snapshot;
  const trouble = troubleWith(playing);
  return (
    <>
      {claim && !(game.over && claim.tone === "bad") && <Notice tone={TONES[claim.tone]}>{say(claim.line)}</Notice>}
      {draw && isDue(draw.tone, room) && <Notice tone={TONES[draw.tone]}>{say(draw.line)}</Notice>}
      {trouble && <Notice tone="warning">{trouble}</Notice>}
      {seat?.state === "late" && !closed && !over && <Notice>You play from the next game.</Notice>}
      {!isKept && (
        <Notice tone="warning">This browser cannot keep your seat and marks. Play on, but do not reload.</Notice>
      )}
    </>
  );
}
