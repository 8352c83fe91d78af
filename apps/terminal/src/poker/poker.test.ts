import { pokerDeal } from "@fairdraw/core/poker";
import { parseCards, seededDeck } from "@fairdraw/core/poker/deck";
import { holdemOdds } from "@fairdraw/core/poker/odds";
import { expect, test } from "vitest";
import { fairdraw, refusal } from "../../test/command.ts";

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

test.each(["11", ""])("%j hands are refused", (hands) => {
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
  const { lines } = fairdraw(
    "poker --seed a",
    "deal 10\ndeal 1\ndraw\ndraw\nlist\nmix\nreset\npeek\nnew friday\nlist\n",
  );
  expect(lines.slice(-9)).toEqual([
    "The deck is too short: 2 cards left, 5 needed. Type new for a new deck.",
    expect.stringContaining(" of "),
    expect.stringContaining(" of "),
    "The deck is empty. Type new for a new deck.",
    "Mixed 0 cards.",
    "All 52 cards are back, in order.",
    "Two of Clubs",
    "A new deck of 52 cards, mixed.",
    String(seededDeck("friday")),
  ]);
});

test("every plain deal ends in a showdown", () => {
  const ending = [
    "Player 1 shows: Queen high (1 in 2.0)",
    "Player 2 shows: King high (1 in 2.0)",
    "Player 3 shows: King high (1 in 2.0)",
    "Player 3 wins with king high. The queen kicker beats the eight.",
  ];
  expect(fairdraw("poker deal --hands 3 --seed 42").lines.slice(3)).toEqual(ending);
  expect(fairdraw("poker --seed 42", "deal 3\n").lines.slice(3)).toEqual(ending);
});

test("a showdown names each hand and the winners", () => {
  const args = ["poker", "showdown", "9c Js", "4S4H", "--board", "7♦,K♦,A♠,7♥,A♦"];
  expect(fairdraw(args).lines).toEqual([
    "Board: 7d Kd As 7h Ad",
    "Player 1:  9c Js  plays  As Ad 7h 7d Kd  Two pair, aces and sevens (1 in 4.3)",
    "Player 2:  4s 4h  plays  As Ad 7h 7d Kd  Two pair, aces and sevens (1 in 4.3)",
    "Players 1 and 2 split the pot with two pair, aces and sevens.",
  ]);
  const hand = { category: "two-pair", rank: 2534, best: ["As", "Ad", "7h", "7d", "Kd"] };
  expect(JSON.parse(fairdraw([...args, "--json"]).stdout)).toMatchObject({
    hands: [
      { cards: ["9c", "Js"], ...hand },
      { cards: ["4s", "4h"], ...hand },
    ],
    winners: [0, 1],
  });
});

test("odds show the counts behind them, and the outs", () => {
  expect(fairdraw("poker odds AsKs QhQd --board 2s7s9d3c --dead Ah")).toMatchObject({
    stderr: "",
    lines: [
      "Board: 2s 7s 9d 3c",
      "Dead: Ah",
      "Player 1:  As Ks  equity  32.56%  wins  32.56%  (14)  ties  0%  (0)",
      "Player 2:  Qh Qd  equity  67.44%  wins  67.44%  (29)  ties  0%  (0)",
      "Exact: all 43 deals counted.",
      "Player 1: Behind now, 14 outs",
      "  To lead: Ad Ac Kh Kd Kc Qs Js Ts 9s 8s 6s 5s 4s 3s",
      "Player 2: Ahead now",
    ],
  });
});

test("simulated odds tell the seed that repeats them, here and in the library", () => {
  const { stdout, stderr } = fairdraw("poker odds AsAh random");
  const [, seed] = /^Seed: ([0-9a-f]{64})\n$/.exec(stderr);
  expect(stdout).toContain("good to ±0.2 points");
  expect(fairdraw(`poker odds AsAh random --seed ${seed}`)).toMatchObject({ stdout, stderr: "" });
  const json = JSON.parse(fairdraw(`poker odds AsAh random --seed ${seed} --json`).stdout);
  expect(json).toEqual(holdemOdds([parseCards("AsAh"), "random"], { seed }));
});

test("a long count is shared among threads, and comes to the library's", () => {
  const json = JSON.parse(fairdraw("poker odds AK,QQ:0.5 55+,AT+ 22+,KT+ --exact --grid --json").stdout);
  const { deals, hands } = holdemOdds(["AK,QQ:0.5", "55+,AT+", "22+,KT+"], { exact: true, startingHands: true });
  expect(json).toEqual({ exact: true, deals, hands });
});

test("ranges show their size and their grid", () => {
  const { lines } = fairdraw("poker odds AA:0.5,KK AKs,QQ --board Ah7d2c --grid");
  expect(lines.slice(1, 8)).toEqual([
    "Player 1:  AA:0.5,KK  equity  78.95%  wins  78.95%  (43,380)  ties  0%  (0)",
    "Player 2:  AKs,QQ     equity  21.05%  wins  21.05%  (11,565)  ties  0%  (0)",
    "Exact: all 54,945 deals counted.",
    "Player 1: 9 combinations, 7.5 by weight",
    "Player 2: 9 combinations",
    "Player 1: equity in % with each starting hand",
    expect.stringMatching(/^AA100( +·){12}$/),
  ]);
});

test("stakes add the pots and the payouts, and a hand that folded is null", () => {
  const args = "poker showdown AsAhKdQd fold 8c8d3h4h --game omaha --board 2c7d9hJs3c --stakes 40,100,150";
  expect(JSON.parse(fairdraw(`${args} --json`).stdout)).toMatchObject({
    hands: [{ name: "Pair of aces" }, null, { name: "Pair of eights" }],
    pots: [
      { amount: 120, seats: [0, 2], winners: [0] },
      { amount: 120, seats: [2], winners: [2] },
    ],
    payouts: [120, 0, 170],
  });
});

test.each([
  ["odds AA KK --game stud", "Use holdem or omaha"],
  ["showdown AsKsQsJs1s", '"1s" in "AsKsQsJs1s" is not a card'],
  ["showdown As Ks --board 2c3c4c5c7d", "put them in quotes"],
  ["odds AsKs QhQd --board 2c 3c 4c", '"3c" is a single card'],
  ["odds AsKs QhQd --dead Qd", "Qd (Queen of Diamonds) is in both hand 2 and the dead cards"],
  ["odds AsKs QhQd --seed=", "A seed cannot be empty"],
])("poker %s is refused", (args, message) => {
  expect(refusal(`poker ${args}`)).toContain(message);
});

test("unequal hands are judged, with a warning that stays out of the answer", () => {
  const { status, stdout, stderr } = fairdraw("poker showdown AcQd AdJhJc --board As9d7c --json");
  expect([status, JSON.parse(stdout).winners, stderr]).toEqual([0, [1], expect.stringContaining("hands are unequal")]);
});

test("a range that the shell has split gets a warning", () => {
  const { status, stderr } = fairdraw("poker odds QQ+, AKs 22 --board 3c7d9h --json");
  expect([status, stderr]).toEqual([0, expect.stringContaining('"QQ+," ends in a comma')]);
});
