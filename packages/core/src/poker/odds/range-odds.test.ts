import fc from "fast-check";
import { expect, test } from "vitest";
import { slowOdds, slowOmahaRank } from "../../../test/slow-poker.ts";
import { attempt, range, sum } from "../../base/index.ts";
import { createRandom } from "../../random/index.ts";
import { formatDeals } from "../../words/index.ts";
import { ALL_CARDS, parseCards } from "../deck/index.ts";
import { choices, rank5, rank7 } from "../index.ts";
import { HAND_ORDER } from "../ranges/hand-order.ts";
import { cellName, cellOf } from "../ranges/index.ts";
import { canDealTogether } from "./dealable.ts";
import { finish, holdemOdds, omahaOdds, readTable, shareOdds, workOnTask } from "./index.ts";
import { planOdds } from "./plan.ts";
import { sampleDeals } from "./sample-deals.ts";
import { summarise } from "./summary.ts";
import { WHOLE, workOut } from "./work.ts";

const TWO_RANGES = ["QQ+,AKs,AKo", "22+,A2s+,KTs+,ATo+,KQo"];
const ONE_THREAD = { cores: 1, run: async (task, onProgress) => finish(workOnTask(task), onProgress) };
const odds = (hands, board = "", options = {}) => holdemOdds(hands, { board: parseCards(board), ...options });
const codes = (cards) => cards.map((card) => ALL_CARDS[card].code).join("");
const rankHoldem = (hand, board) => rank7(...hand, ...board);
const close = (value) => expect.closeTo(value, 7);

test.each([
  [TWO_RANGES, "", 9_441_644_256, [6_133_505_592, 2_929_441_116]],
  [TWO_RANGES, "2c7dTh", 4_968_810, [3_107_781, 1_685_028]],
  [["random", "random"], "2c7dTh", 1_258_543_440, [615_826_795, 615_826_795], { exact: true }],
  [["AsAh", "random"], "", 2_097_572_400, [1_781_508_418, 304_661_670], { exact: true }],
  [["AA:0.5,KK", "AKs,QQ"], "Ah7d2c", 54_945, [43_380, 11_565]],
])("%j on %j has the known counts", (hands, board, deals, wins, options = {}) => {
  expect(odds(hands, board, options)).toMatchObject({ exact: true, deals, hands: wins.map((wins) => ({ wins })) });
});

test("three ranges have the known equities", () => {
  const { deals, hands } = odds(["AK", "QQ", "JTs"]);
  expect([deals, ...hands.map(({ equity }) => equity.toFixed(6))]).toEqual([
    526_369_536,
    "0.383456",
    "0.435970",
    "0.180574",
  ]);
});

test("two Omaha hands have the known counts", () => {
  expect(omahaOdds(["AsAhKsQd", "9c8c7d6d"], { board: parseCards("2s7sTc") })).toMatchObject({
    deals: 820,
    hands: [{ wins: 522 }, { wins: 298 }],
  });
});

test("the order of starting hands is that of their equity against a random one", () => {
  const { startingHands } = odds(["100%", "random"], "", { startingHands: true }).hands[0];
  const order = Object.keys(startingHands).sort((a, b) => startingHands[b] - startingHands[a]);
  expect(order.join(" ")).toBe(HAND_ORDER);
}, 120_000);

// Half the decks have two suits on top, so that flushes are common.
const decks = fc
  .tuple(fc.shuffledSubarray(range(0, 51), { minLength: 52 }), fc.boolean())
  .map(([deck, stacked]) => (stacked ? deck.toSorted((a, b) => (a & 1) - (b & 1)) : deck));

function by(method, table) {
  const part = finish(workOut(table, { now: { method, ms: 1 }, next: null }, WHOLE, createRandom));
  return summarise(table, [part], { startingHands: true });
}

test("every way to count weighted ranges agrees with dealing them out, for each starting hand too", () => {
  const picks = fc.uniqueArray(fc.tuple(fc.nat(35), fc.constantFrom(1, 1, 0.5, 0.1)), {
    minLength: 2,
    maxLength: 5,
    selector: ([pair]) => pair,
  });
  const seats = fc.array(picks, { minLength: 2, maxLength: 4 });
  fc.assert(
    fc.property(decks, seats, fc.nat(5), fc.nat(2), (deck, chosen, boardSize, spare) => {
      const pairs = choices(deck.slice(0, 9), 2);
      const ranges = chosen.map((list) => list.map(([pair, weight]) => ({ cards: pairs[pair], weight })));
      // The board may take one of the ranges' cards.
      const [board, dead] = [deck.slice(8, 8 + boardSize), deck.slice(13 + spare)];
      const cells = ranges.map(() => ({}));
      const expected = slowOdds(
        { hands: ranges.map(() => []), ranges, board, dead },
        rankHoldem,
        (hands, _, weight, shares) => {
          for (const [seat, hand] of hands.entries()) {
            const [deals, pots] = cells[seat][cellName(cellOf(...hand))] ?? [0, 0];
            cells[seat][cellName(cellOf(...hand))] = [deals + weight, pots + weight * shares[seat]];
          }
        },
      );
      const hands = ranges.map((list) => list.map(({ cards, weight }) => `${codes(cards)}:${weight}`).join());
      const table = attempt(() => readTable({ hands, board: codes(board), dead: codes(dead) }));
      expect(table.ok).toBe(expected.deals > 0);
      if (!table.ok) return;
      for (const method of hands.length === 2 ? ["match-ups", "sweep"] : ["match-ups"]) {
        expect(by(method, table.value)).toEqual({
          exact: true,
          deals: close(expected.deals),
          hands: expected.hands.map(({ wins, ties, equity }, seat) => ({
            wins: close(wins),
            ties: close(ties),
            equity: close(equity),
            startingHands: Object.fromEntries(
              Object.entries(cells[seat]).map(([name, [deals, pots]]) => [name, close(pots / deals)]),
            ),
          })),
        });
      }
    }),
    { numRuns: 80 },
  );
});

test("both ways to count Omaha agree with dealing it out", () => {
  const lacking = fc.tuple(fc.nat(2), fc.nat(1), fc.nat(2)).map(([a, b, more]) => [a, b, ...Array(more).fill(0)]);
  fc.assert(
    fc.property(decks, fc.constantFrom(4, 5), lacking, fc.nat(5), (deck, holeSize, gaps, boardSize) => {
      const cards = [...deck];
      const board = cards.splice(0, boardSize);
      const hands = gaps.map((gap) => cards.splice(0, holeSize - gap));
      const dead = cards.slice(5 - boardSize + sum(gaps) + (sum(gaps) > 1 ? 0 : 2));
      const rank = (hand, shared) => slowOmahaRank(hand, shared, (five) => rank5(...five));
      const expected = slowOdds({ hands, board, dead, holeSize }, rank);
      const table = readTable({
        game: "omaha",
        holeSize,
        hands: hands.map(codes),
        board: codes(board),
        dead: codes(dead),
      });
      for (const method of ["match-ups", "visit"]) {
        expect(by(method, table)).toEqual({
          exact: true,
          deals: expected.deals,
          hands: expected.hands.map((hand) => ({ ...hand, equity: close(hand.equity) })),
        });
      }
    }),
    { numRuns: 50 },
  );
});

test("ranges can be dealt together just when there is a deal, wherever the search is cut short", () => {
  const pairs = choices(range(0, 8), 2).map((cards) => ({ cards, weight: 1 }));
  const search = ([first, ...rest], used) =>
    !first ||
    first.some(({ cards }) => !cards.some((card) => used.includes(card)) && search(rest, [...used, ...cards]));
  const seats = fc.array(fc.shuffledSubarray(pairs, { minLength: 1, maxLength: 5 }), { minLength: 2, maxLength: 5 });
  fc.assert(
    fc.property(
      seats,
      fc.constantFrom(0, 20, 1e6),
      (ranges, looks) => canDealTogether(ranges, looks) === search(ranges, []),
    ),
    { numRuns: 300 },
  );
});

test.each([
  [["AA", "AA", "AA"], "", "players 1, 2 and 3 cannot be dealt together"],
  [["20%", "AA", "AA", "KK", "AK"], "", "players 2, 3 and 5 cannot be dealt together"],
  [Array(9).fill("A2+,K2+"), "", "cannot be dealt together"],
  [["AsKs", "QQ"], "As7d2c", "in both hand 1 and the board"],
  [["AA", "KK"], "AsAhAd", "Nothing is left of the range of hand 1"],
  [["AsAh", "AsKs,AhKh"], "", "Nothing is left of the range of hand 2"],
  [["AA:0", "KK"], "", "has no hands in it"],
  [["AsAhKsQd", "KK"], "", "For Omaha, choose that game"],
])("refusal %#", (hands, board, message) => {
  expect(() => odds(hands, board)).toThrow(message);
});

test.each([
  [["AsAhKsQd", "QQ+"], "ranges are for hold'em"],
  [["AsAhKsQd", "9c8c"], "An Omaha hand has 4 or 5"],
  [["AsAhKsQd", "9c8c7d6d5d"], "Each hand at this table needs 5"],
  [["9c8c7d6d5d", ...Array(9).fill("random")], "at most 9 players"],
])("Omaha's refusal %#", (hands, message) => {
  expect(() => omahaOdds(hands)).toThrow(message);
});

test("a simulation of ranges that overlap is within its margin about 19 times in 20", () => {
  // Drawing seat after seat without weights would give the first seat its aces far too often.
  const table = readTable({ hands: ["AA,72s", "AA,AK,KK:0.5", "AK,AQs,33", "random"], board: "Kd 7c 2d 9h" });
  const truth = by("match-ups", table).hands;
  const misses = range(1, 40).flatMap((seed) => {
    const now = finish(sampleDeals(table, 2000, createRandom(String(seed))));
    const { hands, error, deals } = summarise(table, [{ now, next: [] }], {});
    expect([deals, error < 0.05]).toEqual([2000, true]);
    return hands.filter(({ equity }, seat) => Math.abs(equity - truth[seat].equity) > error);
  });
  expect(misses.length).toBeLessThanOrEqual(8);
});

test.each([
  [["AA,72o:0.000001", "AA,83o:0.000001", "AA,94o:0.000001"]],
  [["AA,KK:0.00001", "AK,AQ", "AJ,AT", "A9,A8"]],
])("a simulation of %j meets the light hands that the others make likely", (hands) => {
  const table = readTable({ hands, board: "2c 3d 4h" });
  const now = finish(sampleDeals(table, 10_000, createRandom("a")));
  const sampled = summarise(table, [{ now, next: [] }], {});
  expect(sampled.error).toBeLessThan(0.05);
  for (const [seat, { equity }] of by("match-ups", table).hands.entries()) {
    expect(Math.abs(sampled.hands[seat].equity - equity)).toBeLessThan(sampled.error);
  }
});

test("ten ranges that need every one of their cards are simulated", () => {
  const { counts, error } = finish(sampleDeals(readTable({ hands: Array(10).fill("TT+") }), 2000, createRandom("a")));
  expect([sum(counts.tally), error < 0.1]).toEqual([2000, true]);
});

test.each([
  [["random", "random"], "2c7dTh", "released", false],
  [["random", "random"], "2c7dTh", "quick", true],
  [["100%", "random"], "", "released", true],
  [["20%", "30%", "40%"], "", "released", false],
  [["20%", "30%", "40%"], "", "always", true],
])("%j on %j, when counting is %s, is counted: %s", (hands, board, counting, isCounted) => {
  expect(planOdds(readTable({ hands, board }), counting, false).now.method !== "sample").toBe(isCounted);
});

test("each next card has the odds of the board with it, unless a range needs it", async () => {
  const hands = ["AsKs,AsQs", "99,QhQd"];
  const question = { typed: { hands, board: "2s7s9d" }, counting: "quick", seed: "a", nextCards: true };
  const { nextCards } = await shareOdds(question, ONE_THREAD, () => {});
  expect(nextCards).toHaveLength(48);
  for (const { card, equities } of nextCards) {
    expect(equities).toEqual(odds(hands, `2s7s9d${card}`).hands.map(({ equity }) => equity));
  }
});

test("threads find what one does, and tell their progress", async () => {
  const question = { typed: { hands: ["TT+,AK", "JJ+,AQ+", "KK+"], board: "2s7s9d" }, counting: "always", seed: "a" };
  const table = readTable(question.typed);
  const plan = planOdds(table, "always", true);
  const parts = [0, 1, 2].map((part) => finish(workOnTask({ ...question, plan, share: { part, parts: 3 } })));
  expect(parts.map(({ now }) => sum(now.counts.tally))).not.toContain(0);
  const progress = [];
  const whole = await shareOdds({ ...question, nextCards: true }, ONE_THREAD, (done) => progress.push(done));
  expect(summarise(table, parts, {})).toEqual(whole);
  expect(progress.at(-1)).toBeCloseTo(1, 1);
});

test("a count that would take years is cancelled from its progress", () => {
  const onProgress = () => {
    throw new Error("Enough");
  };
  expect(() => odds(Array(4).fill("random"), "", { exact: true, onProgress })).toThrow("Enough");
});

test("weighted deals are shown with their fraction", () => {
  expect([1200, 54_945.5, 0.001, 1e21].map(formatDeals)).toEqual([
    "1,200",
    "54,945.5",
    "<0.01",
    `1${",000".repeat(7)}`,
  ]);
});
