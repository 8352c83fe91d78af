import { expect, test } from "vitest";
import { ENGLISH, loadWords } from "../room-words/index.ts";
import { claimNews } from "./seat-view.ts";
import { tellClaim } from "./tell-claim.ts";

const CARD = "1T";
const won = { card: CARD, status: "standing", sharesPrize: true, cents: 500 };

/** What the holder of that card is told, given the wins of each stage so far. */
function told(wins, claim, over = false, words = ENGLISH) {
  const stages = wins.map((wins) => ({ wins, prize: { cents: 500 } }));
  const view = { game: { over, stages }, stage: stages.at(-1), settings: { currency: "USD" } };
  const claims = claim ? [{ card: CARD, ...claim }] : [];
  return tellClaim(claimNews({ snapshot: { claimed: [] }, view }, [{ card: { id: CARD } }], claims), words);
}

test.each([
  ["is awaited until the room has held it", false, false, [], "in a moment"],
  ["was turned down once the room lets go of it", true, false, [], "does not stand"],
  ["is not awaited after the game, though the phone never saw it held", false, true, [], "does not stand"],
  ["was accepted, but an earlier one has the prize", true, false, [{ ...won, sharesPrize: false }], "prize has gone"],
])("a true claim %s", (_, wasHeld, over, wins, words) => {
  expect(told([wins], { verdict: "win", wasHeld }, over)).toContain(words);
});

test("a win is told in the player's language and way of writing amounts", async () => {
  const tie = [won, { ...won, card: "2D" }];
  expect(told([tie], null, false, await loadWords("de"))).toBe("Sie haben zusammen mit anderen gewonnen: 5,00\u00a0$!");
});

test("a share of no takings yet is told in the player's language too", async () => {
  const won = { prize: { cents: 0, percent: 25 }, currency: "EUR", isShared: false, stage: 0 };
  expect(tellClaim({ won }, await loadWords("de"))).toContain("der Einnahmen");
});

test("a verdict that this version lacks sends the player to the host", () => {
  expect(told([[]], { verdict: "constructor" })).toContain("Call out to the host");
});

test("a win stays on show in later stages, and gives way only to a new claim", () => {
  expect(told([[won], []])).toBe("You have won $5.00 in stage 1!");
  expect(told([[won], []], { verdict: "no-win" })).toContain("Not yet");
  expect(told([[won], []], { verdict: "no-win" }, true)).toContain("in stage 1");
});
