import { expect, test } from "vitest";
import { range } from "../base/index.ts";
import { createRandom, shuffle } from "../random/index.ts";
import { auditShuffle, KNOWN_SHUFFLES, ShuffleTrial, TwinTrial } from "./index.ts";
import { RepeatTally, scramble } from "./repeats.ts";
import { ShuffleTally } from "./shuffle-tally.ts";

function auditKnown(id, shuffles, index = 0) {
  const random = createRandom("known", { label: id, index });
  const { run } = KNOWN_SHUFFLES.find((known) => known.id === id);
  return auditShuffle((items) => run(items, random), { shuffles });
}

test.each([
  ["any-position", 1_000, "any position"],
  ["comparator", 1_000, "random comparator"],
  ["sattolo", 100, "Sattolo"],
  ["another", 100, "half of all orders"],
  ["riffles", 300, "riffles"],
  ["modulo", 5_000, "byte % n"],
  ["seed-16", 2_000, "about 16 bits"],
])("%s is caught within %d shuffles 18 times in 20, with its cause", (id, shuffles, cause) => {
  const reports = range(1, 20).map((index) => auditKnown(id, shuffles, index));
  expect(reports.filter(({ verdict }) => verdict === "fail").length).toBeGreaterThanOrEqual(18);
  expect(reports.filter(({ summary }) => summary.includes(cause)).length).toBeGreaterThanOrEqual(17);
});

test("the default run shows a 32-bit seed, and passes Fairdraw's shuffle", () => {
  expect(auditKnown("seed-32").summary).toMatch(/had come before.*about 3[123] bits/);
  expect(auditKnown("fairdraw")).toMatchObject({ verdict: "pass", summary: "no bias found in 300,000 draws" });
});

test("a finding says what is wrong in plain words", () => {
  const random = createRandom("sticky");
  const sticky = (items) => (random.below(30) === 0 ? [0, ...shuffle(items.slice(1), random)] : shuffle(items, random));
  expect(auditShuffle(sticky, { items: 10, shuffles: 50_000 }).summary).toMatch(
    /the first item stays first (2[6-9]|3\d)% too often \(6,\d{3} times, against 5,000 expected\)/,
  );
});

test("a shuffle that is fair once but follows the last is caught", () => {
  const random = createRandom("lazy");
  const deck = range(0, 51);
  const halfShuffled = () => {
    const places = shuffle(range(0, 51), random).slice(0, 45);
    const cards = shuffle(
      places.map((place) => deck[place]),
      random,
    );
    for (const [i, place] of places.entries()) deck[place] = cards[i];
    return deck;
  };
  expect(auditShuffle(halfShuffled, { shuffles: 100 }).summary).toContain("starts from the last one");
});

test("tests that lack the data are listed, and too little is inconclusive", () => {
  expect(auditKnown("fairdraw", 100).leftOut).toEqual([
    { name: "position", reason: "needs 260 draws" },
    { name: "neighbours", reason: "needs 255 draws" },
  ]);
  expect(auditKnown("fairdraw", 5)).toMatchObject({ verdict: "inconclusive", draws: 5, drawsNeeded: 30 });
});

test.each([
  [2, 100],
  [3, 100],
  [171, 1_000],
  [1_000, 300],
])("%d items can be audited", (items, shuffles) => {
  const random = createRandom("sizes");
  const trial = new ShuffleTrial((list) => Int32Array.from(shuffle(list, random)), items);
  trial.runTo(shuffles);
  expect(trial.report().verdict).toBe("pass");
  expect(trial.heatMap().scores.length).toBeLessThanOrEqual(100);
  expect(auditShuffle((list) => list, { items, shuffles }).summary).toContain("nothing is shuffled");
  expect(auditShuffle((list) => list.reverse(), { items, shuffles: 40 }).verdict).toBe("fail");
});

test.each([
  [() => null.length, /threw TypeError/],
  [(items) => items.slice(1), /lost item 0: it gave back 51 of 52/],
  [(items) => items.pop(), /lost item 51/],
  [(items) => items.with(3, 7), /repeated item 7 and lost item 3/],
  [(items) => [...items, 1], /gave back 53 of 52/],
  [(items) => items.with(5, undefined), /gave back undefined and lost item 5/],
  [(items) => items.map(String), /gave back the text "0"/],
])("a function that gives no shuffle is reported as that: %s", (broken, finding) => {
  expect(auditShuffle(broken)).toMatchObject({ verdict: "fail", draws: 0, summary: expect.stringMatching(finding) });
});

function withTwins(run, items = 52) {
  const random = createRandom("twins");
  const trial = new TwinTrial((list) => run(list, random), items);
  trial.runTo(200);
  return trial.addTo(auditShuffle((list) => run(list, random), { items, shuffles: 200 }));
}

test.each([3, 52])(
  "of %d items, equal ones that share a random key fail, and those of a fair shuffle pass",
  (items) => {
    const keyed = (list, random) => {
      const keys = new Map(list.map((item) => [item, random.below(2 ** 30)]));
      return list.sort((a, b) => keys.get(a) - keys.get(b));
    };
    expect(withTwins(keyed, items).summary).toMatch(/^bias found.*equal items stay together/);
    expect(withTwins(shuffle, items)).toMatchObject({ verdict: "pass", warnings: [] });
  },
);

test.each([
  ["threw", (list, random) => (new Set(list).size < list.length ? null.length : shuffle(list, random))],
  ["did not give back the same items", (list, random) => shuffle([...new Set(list)], random)],
])("a shuffle that %s only with repeated values gets a warning", (fault, run) => {
  expect(withTwins(run)).toMatchObject({ verdict: "pass", warnings: [expect.stringContaining(fault)] });
});

test("bad options and promises are refused", () => {
  expect(() => auditShuffle(() => {}, { items: 1_001 })).toThrow("from 2 to 1,000");
  expect(() => auditShuffle(() => {}, { shuffles: 0 })).toThrow(RangeError);
  expect(() => auditShuffle(async (items) => items)).toThrow("promise");
  expect(() => auditShuffle(undefined)).toThrow("must be a function");
});

test.each([7, 33, 1_000])("the one-pass tally of %d items agrees with slow, obvious counts", (items) => {
  const random = createRandom("tally");
  const orders = range(1, items > 100 ? 6 : 200).map(() => shuffle(range(0, items - 1), random));
  const tally = new ShuffleTally(items);
  for (const order of orders) tally.add(Int32Array.from(order));
  const count = (holds) => orders.flatMap((order, n) => order.filter((item, i) => holds(item, i, order, n))).length;
  const inversions = (order) => order.flatMap((item, i) => order.slice(i).filter((later) => later < item)).length;
  expect({ ...tally, fixed: tally.fixedPoints(), repeats: tally.repeats.repeats }).toMatchObject({
    fixed: count((item, i) => item === i),
    descents: count((item, i, order) => order[i + 1] < item),
    breaks: count((item, i, order) => item > 0 && order.indexOf(item - 1) > i),
    unmoved: count((item, i, _, n) => orders[n - 1]?.[i] === item),
    odd: orders.filter((order) => inversions(order) % 2 === 1).length,
    repeats: orders.length - new Set(orders.map(String)).size,
  });
});

test("once its memory is full, the count of repeats still matches what it expects", () => {
  const random = createRandom("full");
  const tally = new RepeatTally();
  for (let i = 0; i < 1_200_000; i++) {
    const outcome = random.below(2 ** 24);
    tally.add(scramble(outcome), outcome);
  }
  expect(tally.kept).toBe(2 ** 20);
  expect(tally.repeats / tally.expected(2 ** 24)).toBeCloseTo(1, 1);
});
