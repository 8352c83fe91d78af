import { expect, test } from "vitest";
import { claimNews } from "./seat-view.ts";

const CARD = "1-ABC";
const beaten = { card: CARD, status: "standing", sharesPrize: false };

test.each([
  ["is awaited until the room has held it", false, false, [], "win"],
  ["was turned down once the room lets go of it", true, false, [], "not-accepted"],
  ["is not awaited after the game, though the phone never saw it held", false, true, [], "not-accepted"],
  ["was accepted, but an earlier one has the prize", true, false, [beaten], "missed-the-prize"],
])("a true claim %s", (_, wasHeld, over, wins, verdict) => {
  const room = { snapshot: { claimed: [] }, view: { game: { over }, stage: { wins } } };
  const news = claimNews(room, [{ card: { id: CARD } }], [{ card: CARD, verdict: "win", wasHeld }]);
  expect(news.line.verdict).toBe(verdict);
});
