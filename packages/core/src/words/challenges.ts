import { showAmount } from "./amounts.ts";
import { countOf, listInWords, quote } from "./phrases.ts";

type AtLevel = { level: number };
type Sale = { item: string; price: number; paid: number };
type Asked = AtLevel & { cents: number; sale: Sale | null };
type Coins = readonly { count: number; name: string; plural: string }[];
type Miss = { made: number; by: number };

const LEVEL_NAMES = ["Make this amount", "Use the fewest coins", "Give the change"];
const LEVEL_RULES = [
  "Any coins that add up are right.",
  "Make the amount with as few coins as you can.",
  "You run the shop. Any coins that make the change are right.",
];

/** As children first learn to write it: cents under a dollar. */
function inCents(cents: number): string {
  return cents < 100 ? `${cents}¢` : showAmount(cents);
}

function listCoins(coins: Coins): string {
  return listInWords(coins.map(({ count, name, plural }) => countOf(count, name, plural))) || "no coins";
}

function countUp({ price, paid }: Sale): string {
  return `Count up from ${inCents(price)} to ${inCents(paid)}.`;
}

/** The money bag's challenges, in words that a child can read. */
export const CHALLENGES = {
  "no-such-level": ({ typed }: { typed: string }): string =>
    `The level must be 1 (make this amount), 2 (use the fewest coins) or 3 (give the change), not ${quote(typed)}.`,
  "challenge-level": ({ level }: AtLevel): string => `Level ${level}: ${LEVEL_NAMES[level - 1]}`,
  "challenge-rule": ({ level }: AtLevel): string => LEVEL_RULES[level - 1],
  challenge: ({ level, cents, sale }: Asked): string =>
    sale
      ? `A ${sale.item} costs ${inCents(sale.price)}. The customer pays ${inCents(sale.paid)}. Give the change.`
      : `Make ${inCents(cents)}${level === 2 ? " with the fewest coins" : ""}.`,
  "challenge-coins": (it: { coins: Coins }): string => listCoins(it.coins),
  "challenge-amount": (it: { cents: number }): string => inCents(it.cents),

  "challenge-no-coins": "Put down some coins first.",
  "challenge-over": (it: Miss): string => `That makes ${inCents(it.made)}, which is ${inCents(it.by)} too much.`,
  "challenge-short": (it: Miss): string => `That makes ${inCents(it.made)}, which is ${inCents(it.by)} short.`,
  "challenge-gave-price": (it: Sale): string => `That is the price, not the change. ${countUp(it)}`,
  "challenge-gave-all": (it: Sale): string => `That gives back all that was paid. ${countUp(it)}`,
  "challenge-not-fewest": (it: { made: number; used: number; swap: Coins }): string =>
    `That is ${inCents(it.made)}, but fewer than ${countOf(it.used, "coin")} can do it. ` +
    `What could you swap for ${listCoins(it.swap)}?`,
  "challenge-right": ({ level, cents, sale, coins, used }: Asked & { coins: Coins; used: number }): string => {
    if (sale) return `Right! ${inCents(sale.price)} and ${inCents(cents)} change make ${inCents(sale.paid)}.`;
    if (level === 2) return `Right! ${inCents(cents)} takes just ${countOf(used, "coin")}.`;
    return `Right! You made ${inCents(cents)} with ${listCoins(coins)}.`;
  },

  "challenge-answer": ({ level, cents, sale, coins }: Asked & { coins: Coins }): string =>
    `${sale ? `The change is ${inCents(cents)}. ` : ""}${level === 2 ? "The best" : "One"} way is ${listCoins(coins)}.`,
  "challenge-counting": ({ from, totals }: { from: number; totals: readonly number[] }): string =>
    `Count${from > 0 ? ` up from ${inCents(from)}` : ""}: ${totals.map(inCents).join(", ")}.`,
  "challenge-outcome": ({ outcome }: { outcome: "first" | "later" | "shown" }): string =>
    ({ first: "right first time", later: "right after another try", shown: "answer shown" })[outcome],
  "challenge-score": ({ first, later, total }: { first: number; later: number; total: number }): string => {
    const solved = `You solved ${first + later} of ${total}`;
    if (first === 0) return `${solved}.`;
    return `${solved}, and got ${first === total ? "them all" : first} right first time.`;
  },
};
