import { formatPrize } from "../money/index.ts";
import type { RoomWords } from "../room-words/index.ts";
import type { ClaimNews } from "./seat-view.ts";

/** A newer host or relay may give another. */
const KNOWN_VERDICTS = [
  "unsent",
  "pending",
  "win",
  "already-won",
  "not-accepted",
  "no-win",
  "late",
  "missed-the-prize",
  "withdrawn",
  "not-in-play",
  "game-over",
  "wrong-token",
  "removed",
] as const;

/** What has come of a player's claim, in their language. */
export function tellClaim(news: ClaimNews, { say, tell, locale }: RoomWords): string {
  if ("verdict" in news)
    return say(`your-claim-${KNOWN_VERDICTS.find((known) => known === news.verdict) ?? "unknown"}`);
  const { currency, isShared, stage } = news.won;
  const prize = formatPrize(news.won.prize, currency, locale, tell);
  return prize ? say("you-won-prize", { prize, isShared, stage }) : say("you-won", { isShared, stage });
}
