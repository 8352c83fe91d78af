import { seededDeck } from "@fairdraw/core/cards";
import { pokerDeal } from "@fairdraw/core/poker";
import { expect, test } from "vitest";
import { fairdraw, refusal } from "../../../test/command.ts";

test.each([
  "poker deal --hands 3 --seed friday --json",
  "poker --seed friday --hands 3 deal --plain --json",
  "--plain --json --seed friday poker deal --hands=3",
])("%s gives the library's deal", (args) => {
  expect(JSON.parse(fairdraw(args).stdout)).toEqual(pokerDeal("friday", 3));
});

test("a deal without a seed tells the one that replays it", () => {
  const { stdout, stderr } = fairdraw("poker deal --hands 2");
  const [, seed] = /^Seed: ([0-9a-f]{64})\n$/.exec(stderr);
  expect(fairdraw(`poker deal --hands 2 --seed ${seed}`)).toMatchObject({ status: 0, stdout, stderr: "" });
});

test.each(["11", "0", "-1", "2.5", "two", ""])("%j hands are refused", (hands) => {
  expect(refusal(["poker", "deal", "--hands", hands])).toContain("a whole number from 1 to 10");
});

test("a deal needs its number of hands", () => {
  expect(refusal("poker deal")).toContain("--hands is missing");
});

test("the plain table peeks, draws, counts and deals from the seed's deck", () => {
  const deck = seededDeck("friday");
  const top = String(deck.getNextItem());
  const { status, lines } = fairdraw("poker --seed friday", "peek\ndraw\ncount\ndeal 2\n");
  expect(status).toBe(0);
  expect(lines.slice(0, 5)).toEqual([top, top, "51 cards left.", ...deck.dealPokerHand(2).split("\n")]);
});

test("a short deck says so, and a reset or a new deck fills it", () => {
  const { lines } = fairdraw("poker --seed a", "deal 10\ndeal 1\nreset\npeek\nnew friday\nlist\n");
  expect(lines.slice(-5)).toEqual([
    "The deck is too short: 2 cards left, 5 needed. Type new for a new deck.",
    "All 52 cards are back, in order.",
    "Two of Clubs",
    "A new deck of 52 cards, mixed.",
    String(seededDeck("friday")),
  ]);
});
