import { tidy } from "../base/index.ts";
import type { Fact } from "../words/index.ts";
import { BAG_COINS, type CoinCounts, MoneyBag } from "./money-bag.ts";

/** What the two bags are called. */
export type BagName = "A" | "B";

/** Both names, in order. */
export const BAG_NAMES: readonly BagName[] = ["A", "B"];

/** The coins in two money bags, and what the last action came to. */
export interface TwoBags extends Record<BagName, CoinCounts> {
  news?: Fact;
}

/** Something done to one of the bags. It is compared with the other, and poured into it unless told otherwise. */
export type BagAction = { bag: BagName } & (
  | { type: "add"; counts: CoinCounts }
  | { type: "buy"; cents: number }
  | { type: "compare" | "empty" }
  | { type: "pour"; into?: BagName }
);

/** Two bags with nothing in them. */
export const EMPTY_BAGS: TwoBags = { A: [0, 0, 0, 0], B: [0, 0, 0, 0] };

/** The bag that is not this one. */
export function otherBag(name: BagName): BagName {
  return name === "A" ? "B" : "A";
}

/** The counts of a single coin, given by its place in {@link BAG_COINS}. */
export function oneCoin(place: number): CoinCounts {
  return BAG_COINS.map((_, coin) => Number(coin === place)) as CoinCounts;
}

/** Says how a typed price is read, if it is a bare number that may have been meant as cents. */
export function priceHint(price: string): Fact | null {
  const typed = tidy(price);
  return /^[1-9]\d{0,2}$/.test(typed) ? { code: "bag-price-in-dollars", typed, cents: 100 * Number(typed) } : null;
}

function perform(bags: Record<BagName, MoneyBag>, action: BagAction): Fact {
  const { bag } = action;
  const [own, other, cents] = [bags[bag], otherBag(bag), bags[bag].getValue()];
  switch (action.type) {
    case "add":
      own.add(...action.counts);
      return { code: "bag-added", bag, cents: own.getValue() - cents };
    case "buy":
      if (!own.canPay(action.cents)) return { code: "bag-denied" };
      return { code: "bag-paid", bag, cents: action.cents, left: own.subtract(action.cents).getValue() };
    case "compare": {
      const order = own.compare(bags[other]);
      return { code: "bag-compared", bag, cents, order, other: { bag: other, cents: bags[other].getValue() } };
    }
    case "empty":
      own.subtract(cents);
      return { code: "bag-emptied", bag, cents };
    case "pour":
      bags[action.into ?? other].add(own);
      return { code: "bag-poured", bag, cents, into: action.into ?? other };
  }
}

/** The bags after an action. Those that were given stay as they were. */
export function actOnBags(before: TwoBags, action: BagAction): Required<TwoBags> {
  const [A, B] = BAG_NAMES.map((name) => new MoneyBag(...before[name], () => {}));
  const news = perform({ A, B }, action);
  return { A: A.getCounts(), B: B.getCounts(), news };
}
