import fc from "fast-check";
import { expect, test } from "vitest";
import { say } from "../words/index.ts";
import { actOnBags, MoneyBag, oneCoin, parseCoinCounts, priceHint } from "./index.ts";

const silent = () => {};
const anyCounts = fc.tuple(fc.nat(30), fc.nat(30), fc.nat(30), fc.nat(30));

test("pouring a bag into itself keeps its coins", () => {
  const bag = new MoneyBag(1, 2, 3, 4);
  bag.add(bag);
  expect(String(bag)).toBe("quarters = 1, dimes = 2, nickels = 3, pennies = 4");
});

test("pouring conserves money and empties the other bag", () => {
  fc.assert(
    fc.property(anyCounts, anyCounts, (a, b) => {
      const [into, from] = [new MoneyBag(...a), new MoneyBag(...b)];
      into.add(from);
      expect([into.getCounts(), from.getValue()]).toEqual([a.map((count, i) => count + b[i]), 0]);
    }),
  );
});

test("a purchase leaves the fewest coins that make the rest", () => {
  const fewest = [0];
  for (let cents = 1; cents <= 1230; cents++) {
    fewest[cents] = 1 + Math.min(...[1, 5, 10, 25].filter((coin) => coin <= cents).map((coin) => fewest[cents - coin]));
  }
  fc.assert(
    fc.property(anyCounts, fc.nat(), (counts, wish) => {
      const bag = new MoneyBag(...counts, silent);
      const price = wish % (bag.getValue() + 1);
      const rest = bag.getValue() - price;
      expect(bag.subtract(price)).toBe(bag);
      expect([bag.getValue(), bag.getCounts().reduce((a, b) => a + b)]).toEqual([rest, fewest[rest]]);
    }),
  );
});

test("a bag prints through its fifth argument", () => {
  const lines = [];
  const bag = new MoneyBag(0, 0, 0, 10, (line) => lines.push(line));
  expect([11, 10, 9].map((cents) => bag.compare(new MoneyBag(0, 0, 0, cents)))).toEqual([-1, 0, 1]);
  bag.subtract(11).printContents();
  expect(lines).toEqual([
    "IS LESS THAN",
    "IS EQUAL TO",
    "IS GREATER THAN",
    "Insufficient funds - purchase denied.",
    "quarters = 0, dimes = 0, nickels = 0, pennies = 10",
  ]);
});

test.each([-1, 0.5, 2 ** 53, Number.NaN])("%d is a RangeError and changes nothing", (bad) => {
  const bag = new MoneyBag(1, 1, 1, 1);
  for (const act of [() => bag.add(1, 1, 1, bad), () => bag.subtract(bad), () => new MoneyBag(bad, 0, 0, 0)]) {
    expect(act).toThrow(RangeError);
  }
  expect(bag.getCounts()).toEqual([1, 1, 1, 1]);
});

test("a pour that would overflow leaves both bags as they were", () => {
  const [a, b] = [new MoneyBag(2 ** 48, 0, 0, 0), new MoneyBag(2 ** 48, 0, 0, 0)];
  expect(() => a.add(b)).toThrow(RangeError);
  expect([a.getValue(), b.getValue()]).toEqual([25 * 2 ** 48, 25 * 2 ** 48]);
});

test("typed counts name the coin that is wrong", () => {
  expect(parseCoinCounts(["1", " 2", " ", "1,000,000"])).toEqual([1, 2, 0, 1_000_000]);
  expect(() => parseCoinCounts(["1", "x", "0", "0"])).toThrow("number of dimes");
  expect(() => parseCoinCounts(["1"])).toThrow("four counts");
});

test("a bare price is said to be in dollars", () => {
  expect(say(priceHint(" 41 "))).toBe("41 is read as $41.00. For cents, write 41c.");
  expect(["0.41", "41c", "$41", "0", ""].filter(priceHint)).toEqual([]);
});

const A = [1, 2, 3, 4];
const B = [2, 0, 0, 0];

test.each([
  [{ type: "add", bag: "B", counts: oneCoin(1) }, "Added $0.10 to bag B.", { B: [2, 1, 0, 0] }],
  [{ type: "buy", bag: "A", cents: 9 }, "Paid $0.09. Bag A keeps $0.55 in the fewest coins.", { A: [2, 0, 1, 0] }],
  [{ type: "buy", bag: "A", cents: 65 }, "Insufficient funds - purchase denied.", {}],
  [{ type: "compare", bag: "A" }, "Bag A ($0.64) IS GREATER THAN bag B ($0.50).", {}],
  [{ type: "compare", bag: "B" }, "Bag B ($0.50) IS LESS THAN bag A ($0.64).", {}],
  [{ type: "empty", bag: "A" }, "Took $0.64 out of bag A, which is now empty.", { A: [0, 0, 0, 0] }],
  [{ type: "pour", bag: "B" }, "Poured $0.50 from bag B into bag A.", { A: [3, 2, 3, 4], B: [0, 0, 0, 0] }],
  [{ type: "pour", bag: "A", into: "A" }, "Bag A keeps its coins.", {}],
])("of two bags, %j says: %s", (action, sentence, changes) => {
  const { news, ...bags } = actOnBags({ A: Object.freeze(A), B: Object.freeze(B) }, action);
  expect([say(news), bags]).toEqual([sentence, { A, B, ...changes }]);
});
