import { expect, test } from "vitest";
import { say } from "../words/index.ts";
import { claimNews } from "./seat-view.ts";

const CARD = "1T";
const won = { card: CARD, status: "standing", sharesPrize: true, cents: 500 };

/** What the holder of that card is told, given the wins of each stage so far. */
function told(wins, claim, over = false) {
  const stages = wins.map((wins) => ({ wins, prize: { cents: 500 } }));
  const view = { game: { over, stages }, stage: stages.at(-1), settings: { currency: "USD" } };
  const claims = claim ? [{ card: CARD, ...claim }] : [];
  return say(claimNews({ snapshot: { claimed: [] }, view }, [{ card: { id: CARD } }], claims).line);
}

test.each([
  ["is awaited until the room has held it", false, false, [], "in a moment"],
  ["was turned down once the room lets go of it", true, false, [], "does not stand"],
  ["is not awaited after the game, though the phone never saw it held", false, true, [], "does not stand"],
  ["was accepted, but an earlier one has the prize", true, false, [{ ...won, sharesPrize: false }], "prize has gone"],
])("a true claim %s", (_, wasHeld, over, wins, words) => {
  expect(told([wins], { verdict: "win", wasHeld }, over)).toContain(words);
});

test("a win stays on show in later stages, and gives way only to a new claim", () => {
  expect(told([[won], []])).toBe("You have won $5.00 in stage 1!");
  expect(told([[won], []], { verdict: "no-win" })).toContain("Not yet");
  expect(told([[won], []], { verdict: "no-win" }, true)).toContain("in stage 1");
});
