import { amountDigits, showAmount } from "./amounts.ts";
import { decimalsOf } from "./iso-4217.ts";
import { countOf, formatCount, listInWords, quote } from "./phrases.ts";

type Typed = { typed: string };
type In = { currency: string };
type Sum = In & { cents: number; locale?: string };
type Shortfall = Sum & { below: number; above: number | null };
type Minor = { minor: { one: string; many: string } };
type InBag = { bag: string; cents: number };

function example({ currency }: In): number {
  return 1250 * 10 ** Math.max(0, decimalsOf(currency) - 2);
}

function inDigits(it: In): string {
  return `Write it in digits, like ${amountDigits(example(it), it.currency)}.`;
}

function show({ cents, currency, locale }: Sum): string {
  return showAmount(cents, currency, locale);
}

function cannotMake(it: Shortfall): string {
  const [below, above] = [it.below, it.above ?? 0].map((cents) => show({ ...it, cents }));
  if (it.above === null) return `The box cannot make ${show(it)}: it holds only ${below}.`;
  const nearest = it.below === 0 ? `is ${above}` : `are ${below} and ${above}`;
  return `The box cannot make exactly ${show(it)}. The nearest that it can make ${nearest}.`;
}

function comparison({ order }: { order: number }): string {
  return ["IS LESS THAN", "IS EQUAL TO", "IS GREATER THAN"][order + 1];
}

/** Amounts, the money bag and the cash box. */
export const MONEY = {
  "unknown-currency": (it: Typed & { like: readonly string[] }): string =>
    `The currency must be a code of ISO 4217, such as USD, EUR or MXN, not ${quote(it.typed)}.` +
    (it.like.length > 0 ? ` Did you mean ${listInWords(it.like, "or")}?` : ""),
  "not-whole-cents": (it: { found: unknown }): string => `An amount must be whole cents, not ${String(it.found)}.`,
  "no-amount": (it: In): string => `No amount was given. ${inDigits(it)}`,
  "not-an-amount": (it: Typed & In): string => `${quote(it.typed)} is not an amount. ${inDigits(it)}`,
  "negative-amount": (it: Typed): string => `${quote(it.typed)} is negative. An amount must be 0 or more.`,
  "other-currency": (it: Typed & { currency: string; name: string }): string =>
    `${quote(it.typed)} is not written in ${it.name}. Write it like ${showAmount(example(it), it.currency)}.`,
  "ambiguous-amount": (it: Typed & In & { units: number; small: string }): string => {
    const decimals = decimalsOf(it.currency);
    const [large, cure] = [
      show({ ...it, cents: it.units * 10 ** decimals }),
      decimals === 2 ? "give just two decimals" : it.small,
    ];
    return `${quote(it.typed)} could mean ${large} or ${it.small}. Write ${it.units}, or ${cure}.`;
  },
  "split-cent": (it: Typed & Minor): string =>
    `${quote(it.typed)} has a fraction of a ${it.minor.one}. Give whole ${it.minor.many}.`,
  "too-many-decimals": (it: Typed & Minor & { most: number }): string =>
    `${quote(it.typed)} goes down to a fraction of a ${it.minor.one}. ` +
    (it.most === 0 ? "Give no decimals." : `Give at most ${["two", "three", "four"][it.most - 2]} decimals.`),
  "amount-over-limit": (it: Typed & Sum): string => `${quote(it.typed)} is over the limit of ${show(it)}.`,
  "coins-cannot-make": (it: Sum & { smallest: number; below: number }): string =>
    `Coins cannot make ${show(it)}, since the smallest is ${showAmount(it.smallest, it.currency)}. The nearest ` +
    `amounts are ${showAmount(it.below, it.currency)} and ${showAmount(it.below + it.smallest, it.currency)}.`,
  "not-proportions": ({ typed }: Typed): string =>
    `Shares are a list like 50,30,20 or 1:2:4 or 62.5% 37.5%, ${typed ? `not ${quote(typed)}` : "but nothing was given"}.`,
  "bad-proportion": (it: Typed & { place: number }): string =>
    `Share ${formatCount(it.place)} must be a number from 0 to 999,999,999 with at most four decimals, not ${quote(it.typed)}.`,
  "ways-and-shares": "Give the number of winners or their shares, not both.",
  "no-proportions": "At least one share must be more than 0.",
  "percentages-not-whole": (it: { percent: number }): string =>
    `The shares come to ${it.percent}%, and must come to 100%. For mere proportions, leave out the % signs.`,

  "piece-not-round": (it: Sum): string =>
    `No coin or note is worth ${show(it)}. A piece is a round figure, such as 1, 2, 5, 25 or 500.`,
  "piece-out-of-range": (it: Sum & { most: number }): string =>
    `A piece must be worth more than nothing and at most ${show({ ...it, cents: it.most })}, not ${show(it)}.`,
  "bad-denomination": (it: Typed): string =>
    `A denomination must be a whole number of 1 or more, not ${quote(it.typed)}.`,
  "too-many-denominations": (it: { limit: number; found: number }): string =>
    `A stock can have at most ${it.limit} denominations, not ${it.found}.`,
  "no-such-piece": (it: Minor & { cents: number; name: string }): string =>
    `There is no piece of ${it.cents} ${it.minor.many} in ${it.name}.`,
  "not-a-piece": (it: Typed & { name: string; known: string[] }): string =>
    `${quote(it.typed)} is no coin or note in ${it.name}. ` +
    (it.known.length > 0 ? `There are ${listInWords(it.known)}.` : "Give its value in digits."),
  "not-pieces": ({ typed }: Typed): string =>
    `Pieces are whole counts and denominations, like "3x0.50 2x5", ${typed ? `not ${quote(typed)}` : "but nothing was given"}.`,

  "takings-twice": "Give the takings, or the cards sold and their price, not both.",
  "no-card-price": "Give the price of one card too.",
  "sales-over-limit": (it: Sum): string => `Those sales come to more than the limit of ${show(it)}.`,
  "paid-too-much": (it: Sum & { taken: number }): string =>
    `The box cannot have paid ${show(it)}: the float and the takings come to ${showAmount(it.taken, it.currency)}.`,
  "box-difference": (it: Sum): string => {
    if (it.cents < 0) return `The box is short: ${show({ ...it, cents: -it.cents })} is missing.`;
    return it.cents === 0 ? "The box is exactly right." : `The box is over: +${show(it)}.`;
  },
  "box-cannot-make": (it: Shortfall): string => cannotMake(it),
  "no-float": (it: Shortfall): string => `No float can be kept. ${cannotMake(it)}`,
  "no-known-pieces": (it: In): string => `Fairdraw does not know the coins and notes of ${it.currency}.`,
  "box-to-count": "Count the box.",
  "box-not-counted": "Count the box to see the pieces to hand over.",
  "no-way-to-pay": "No way was found to pay everyone exactly from this box. Get some smaller change.",
  "prizes-paid": "The prizes already paid cover these, so no pieces are set aside for them.",
  "still-owed": (it: Sum): string =>
    `Winners are still owed ${show(it)} that these pieces cannot make. Get change and pay it before you bank.`,
  "share-unpaid": "No pieces are left that make this.",
  payee: (it: { name: string }): string => it.name,
  "hand-over": (it: { count: number }): string => `Hand over ${countOf(it.count, "piece")}`,
  "equal-shares": ({ from, to }: { from: number; to: number }): string =>
    from === to ? `Winner ${formatCount(from)}` : `Winners ${formatCount(from)}–${formatCount(to)}, each`,

  "not-four-counts": "Give four counts: quarters, dimes, nickels and pennies, such as 1 2 0 4.",
  "bag-order": (it: { order: number }): string => comparison(it),
  "bag-denied": "Insufficient funds - purchase denied.",
  "bag-price-in-dollars": (it: Typed & { cents: number }): string =>
    `${it.typed} is read as ${showAmount(it.cents)}. For cents, write ${it.typed}c.`,
  "bag-emptied": (it: InBag): string => `Took ${showAmount(it.cents)} out of bag ${it.bag}, which is now empty.`,
  "bag-added": (it: InBag): string => `Added ${showAmount(it.cents)} to bag ${it.bag}.`,
  "bag-paid": (it: InBag & { left: number }): string =>
    `Paid ${showAmount(it.cents)}. Bag ${it.bag} keeps ${showAmount(it.left)} in the fewest coins.`,
  "bag-poured": ({ bag, cents, into }: InBag & { into: string }): string =>
    bag === into ? `Bag ${bag} keeps its coins.` : `Poured ${showAmount(cents)} from bag ${bag} into bag ${into}.`,
  "bag-compared": (it: InBag & { order: number; other: InBag }): string =>
    `Bag ${it.bag} (${showAmount(it.cents)}) ${comparison(it)} bag ${it.other.bag} (${showAmount(it.other.cents)}).`,
};
