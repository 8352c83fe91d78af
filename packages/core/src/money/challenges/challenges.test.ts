import { expect, test } from "vitest";
import { fixture } from "../../../test/helpers.ts";
import { range, sum } from "../../base/index.ts";
import { say } from "../../words/index.ts";
import { centsIn } from "../index.ts";
import { markAnswer } from "./answers.ts";
import {
  actOnSheet,
  answerTo,
  challengesOf,
  countingOf,
  isSameSheet,
  LEVELS,
  parseLevel,
  pupilView,
  questionOf,
  sheetAfter,
  startSheet,
} from "./index.ts";

const make = (level, cents) => ({ level, number: 1, cents, sale: null });
const RULER = { level: 3, number: 5, cents: 30, sale: { item: "ruler", price: 70, paid: 100 } };

/** Every way to make an amount. */
const waysToMake = (cents) =>
  range(0, Math.floor(cents / 25)).flatMap((q) =>
    range(0, Math.floor((cents - 25 * q) / 10)).flatMap((d) =>
      range(0, Math.floor((cents - 25 * q - 10 * d) / 5)).map((n) => [q, d, n, cents - centsIn([q, d, n])]),
    ),
  );

test.each(JSON.parse(fixture("challenge-vectors.json")))("seed $seed at level $level is as it always was", (pinned) => {
  const { seed, level, cents, sales = cents.map(() => null) } = pinned;
  const drawn = challengesOf({ seed, level });
  expect(drawn.map((challenge) => challenge.cents)).toEqual(cents);
  expect(drawn.map(({ sale }) => sale && `${sale.item} ${sale.price} ${sale.paid}`)).toEqual(sales);
});

test("amounts rise without a repeat, and a price is never its own change", () => {
  for (const seed of range(1, 60).map(String)) {
    for (const level of LEVELS) {
      const drawn = challengesOf({ seed, level });
      const steps = drawn.map(({ cents }, place) => cents - (drawn[place - 1]?.cents ?? 0));
      expect(steps.filter((step) => step < 1 || step > 30)).toEqual([]);
      expect(drawn.filter(({ cents, sale }) => cents === sale?.price)).toEqual([]);
    }
  }
});

test("a seed's capitals make no difference, and a level is read as it is typed", () => {
  const sheet = { seed: "K7M3PC", level: 2 };
  expect(challengesOf({ ...sheet, seed: " k7m3Pc " })).toEqual(challengesOf(sheet));
  expect(
    [{ seed: "k7m3pc" }, { seed: "K7M3P" }, { level: 1 }].map((it) => isSameSheet(sheet, { ...sheet, ...it })),
  ).toEqual([true, false, false]);
  expect(parseLevel(" ３ ")).toBe(3);
  for (const typed of ["", "0", "4", "1.5"]) expect(() => parseLevel(typed)).toThrow("must be 1 (make this amount), 2");
});

test.each([1, 25, 30, 41, 64])("every way to make %i¢ is right, but at level 2 only the fewest", (cents) => {
  const ways = waysToMake(cents);
  const right = (challenge) => ways.filter((coins) => markAnswer(challenge, coins).isRight);
  const change = { ...RULER, cents, sale: { item: "ruler", price: 100 - cents, paid: 100 } };
  const fewest = Math.min(...ways.map(sum));
  expect([right(make(1, cents)), right(change)]).toEqual([ways, ways]);
  expect(right(make(2, cents))).toEqual(ways.filter((coins) => sum(coins) === fewest));
  expect(right(make(2, cents))).toEqual([answerTo(change)]);
});

test.each([
  [make(1, 37), [1, 1, 0, 0], "That makes 35¢, which is 2¢ short."],
  [make(1, 37), [5, 0, 0, 0], "That makes $1.25, which is 88¢ too much."],
  [make(1, 37), [0, 3, 1, 2], "Right! You made 37¢ with 3 dimes, 1 nickel and 2 pennies."],
  [make(2, 30), [0, 3, 0, 0], "That is 30¢, but fewer than 3 coins can do it. What could you swap for 3 dimes?"],
  [make(2, 25), [1, 0, 0, 0], "Right! 25¢ takes just 1 coin."],
  [RULER, [2, 2, 0, 0], "That is the price, not the change. Count up from 70¢ to $1.00."],
  [RULER, [4, 0, 0, 0], "That gives back all that was paid. Count up from 70¢ to $1.00."],
  [RULER, [0, 3, 0, 0], "Right! 70¢ and 30¢ change make $1.00."],
])("answer %# is told what it came to", (challenge, coins, told) => {
  expect(say(markAnswer(challenge, coins).news)).toBe(told);
});

test("an amount is counted from its largest coin, and change up from the price and the smallest", () => {
  expect([make(1, 36), RULER].map(countingOf).map(say)).toEqual([
    "Count: 25¢, 35¢, 36¢.",
    "Count up from 70¢: 75¢, $1.00.",
  ]);
});

const after = (progress, ...actions) =>
  actions.reduce(
    (soFar, action) => actOnSheet(soFar, typeof action === "string" ? { type: action } : action),
    progress,
  );
const newsOf = (progress) => pupilView(progress).news.map(say).join(" ");
const rightAnswer = (progress) => ({ type: "answer", coins: answerTo(pupilView(progress).challenge) });
const QUARTER = { type: "add", coin: 0 };

test("the answer is shown only after a try, and an empty or repeated check is none", () => {
  const start = startSheet({ seed: "42", level: 3 });
  expect(after(start, "show", "next", { type: "take", coin: 0 })).toEqual(start);
  expect(newsOf(after(start, "check", "show"))).toBe("Put down some coins first.");
  expect(pupilView(after(start, "check", rightAnswer(start))).outcome).toBe("first");

  const tried = after(start, QUARTER, "check", "check", { type: "answer", coins: [1, 0, 0, 0] });
  expect([tried.tries, pupilView(tried).canShow, newsOf(after(tried, QUARTER))]).toEqual([1, true, ""]);
  const shown = after(tried, "show");
  expect([say(questionOf(pupilView(shown).challenge)), newsOf(shown)]).toEqual([
    "A sticker costs 7¢. The customer pays 10¢. Give the change.",
    "The change is 3¢. One way is 3 pennies. Count up from 7¢: 8¢, 9¢, 10¢.",
  ]);
  expect(after(shown, QUARTER, "clear", "check")).toEqual(shown);
});

test("a sheet is scored by how each challenge ended, and leads to the next level", () => {
  let progress = after(startSheet({ seed: "42", level: 2 }), QUARTER, "check", "show", "next");
  progress = after(progress, QUARTER, QUARTER, "check", "clear", rightAnswer(progress));
  expect(pupilView(progress).outcomes.slice(0, 3)).toEqual(["shown", "later", null]);
  progress = after(progress, "next", "next");
  for (const _ of range(3, 10)) progress = after(progress, rightAnswer(progress), "next");
  expect([pupilView(progress).challenge, newsOf(progress)]).toEqual([
    null,
    "You solved 9 of 10, and got 8 right first time.",
  ]);
  expect(after(progress, QUARTER, "next")).toEqual(progress);
  expect([sheetAfter(progress), sheetAfter({ seed: "42", level: 3 })]).toEqual([{ seed: "42", level: 3 }, null]);
});
