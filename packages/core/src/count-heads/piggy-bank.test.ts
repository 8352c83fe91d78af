import { expect, test } from "vitest";
import { scripted } from "../../test/helpers.ts";
import { Bill, BillDenomination, Coin, CoinDenomination, Money } from "../money/index.ts";
import { createRandom } from "../random/index.ts";
import { PiggyBank, PiggyBankEmptyException, PiggyBankFullException, ResizableArrayBag, Round } from "./index.ts";

test("a new piece lies tails up until it is tossed", () => {
  const coin = new Coin(scripted([3, 1]));
  expect([String(coin), coin.getValue(), coin.getCents()]).toEqual(["QUARTER landed TAILS", 0.25, 25]);
  coin.toss();
  expect([coin.isHeads(), coin.getDenomination()]).toEqual([true, CoinDenomination.QUARTER]);
  const bill = new Bill(scripted([4]));
  expect([bill.getValue(), bill.getCents(), bill.getDenomination()]).toEqual([20, 2000, BillDenomination.JACKSON]);
  expect(bill).toBeInstanceOf(Money);
});

test("a bag counts, finds and removes entries", () => {
  const bag = new ResizableArrayBag();
  for (const entry of ["a", "b", "a", undefined, "c"]) bag.add(entry);
  bag.toArray().pop();
  expect([bag.getCurrentSize(), bag.getFrequencyOf("a"), bag.contains("b"), bag.contains("z")]).toEqual([
    5,
    2,
    true,
    false,
  ]);
  expect([bag.remove(undefined), bag.remove("z"), bag.remove("a"), bag.remove()]).toEqual([true, false, true, "a"]);
  expect(bag.toArray()).toEqual(["c", "b"]);
  bag.clear();
  expect([bag.isEmpty(), bag.remove()]).toEqual([true, null]);
});

test("a full bank refuses a piece and stays as it was", () => {
  const bank = new PiggyBank(3, 3, { random: createRandom("full") });
  const before = String(bank);
  expect(() => bank.add(new Coin())).toThrow(PiggyBankFullException);
  expect([String(bank), bank.isFull(), bank.getCapacity(), bank.getNumberOfMonies()]).toEqual([before, true, 3, 3]);
});

test("remove takes the piece that the draw points at, until the bank is empty", () => {
  const bank = new PiggyBank(3, 5, { random: scripted([1, 0, 1, 1, 1, 2, 0, 0]) });
  expect([1, 2, 3].map(() => bank.remove().getCents())).toEqual([1, 10, 5]);
  expect(bank.isEmpty()).toBe(true);
  expect(() => bank.remove()).toThrow(PiggyBankEmptyException);
});

test("a shake reaches every order, odd and even", () => {
  const random = createRandom("shake");
  const orders = new Set();
  for (let i = 0; i < 100; i++) {
    const bank = new PiggyBank(0, 3, { random });
    for (const denomination of [0, 1, 2]) bank.add(new Coin(scripted([denomination])));
    bank.shake();
    orders.add(String(bank));
  }
  expect(orders.size).toBe(6);
});

test.each([
  [4, 3],
  [-1, 3],
  [0, 0],
  [1.5, 3],
  [1, 10_001],
])("%d pieces in a bank for %d are refused", (pieces, capacity) => {
  expect(() => new PiggyBank(pieces, capacity)).toThrow(RangeError);
});

test.each([
  [3, 5],
  [4, 5],
  [5, 5],
])("a round that starts with %d of 5 tosses %d", (initial, tossed) => {
  const events = [];
  const heads = new Round(initial, 5, { onEvent: (event) => events.push(event) }).play();
  expect(events.at(-1)).toMatchObject({ type: "emptied", heads, tossed });
  expect(events.filter((event) => event.type === "full")).toHaveLength(initial > 3 ? 1 : 0);
});
