import { checkCall, checkWholeNumber, InputError, LIMITS, sum, type WholeNumberRule } from "../base/index.ts";
import { type Fact, say } from "../words/index.ts";
import type { Cards } from "./deck/index.ts";
import {
  type FinalHand,
  type FoldedShowdown,
  foldedShowdown,
  judge,
  type ShowdownOptions,
  verdictOf,
} from "./showdown.ts";

/** The main pot, or a side pot. Seats count from 0. */
export interface Pot {
  amount: number;
  /** Those who can win it. */
  seats: number[];
  winners: number[];
  /** The winners who get a chip more than the others, as it does not divide evenly. */
  oddChips: number[];
  /** Who wins it and why, in words. */
  verdict: string;
}

/** Where the chips go. As JSON it is what `fairdraw poker showdown --stakes … --json` prints. */
export interface Settlement extends FoldedShowdown {
  /** By seat: what each player put in. */
  stakes: number[];
  /** The main pot first. */
  pots: Pot[];
  /** By seat: what nobody matched, which is in no pot. */
  returned: number[];
  /** By seat: all that the player takes from the table, with what is returned. */
  payouts: number[];
}

/** What a seat, counted from 0, may have put in. */
export function stakeRule(seat: number): WholeNumberRule {
  return { name: `Player ${seat + 1}'s stake`, min: 0, max: LIMITS.chips, field: `stake${seat + 1}` };
}

function potOf(amount: number, seats: number[], hands: FoldedShowdown["hands"]): Pot {
  const rivals = hands.map((hand, seat) => (seats.includes(seat) ? hand : null));
  const { winners } = judge(rivals);
  const reason: Fact = seats.length > 1 ? verdictOf({ hands: rivals, winners }) : { code: "pot-unopposed", seats };
  return { amount, seats, winners, oddChips: winners.slice(0, amount % winners.length), verdict: say(reason) };
}

function winnings({ amount, winners, oddChips }: Pot, seat: number): number {
  return winners.includes(seat) ? Math.floor(amount / winners.length) + Number(oddChips.includes(seat)) : 0;
}

/**
 * Settles a showdown with its side pots. A player can win from each other player at most their own stake.
 * @param stakes By seat: the whole chips that each player put in, from 0 to 10¹².
 * @throws `RangeError` as {@link showdown} does, if everyone folded, or unless there is one stake for each hand.
 * @example
 * const hands = [parseCards("AsAh"), parseCards("KsKh"), "fold"] as const;
 * settlePots(hands, [50, 100, 80], { board: parseCards("2c 7d 9h Js 3c") }).payouts; // [150, 80, 0]
 */
export function settlePots(
  hands: readonly FinalHand[],
  stakes: readonly number[],
  options: Omit<ShowdownOptions, "board"> & { board?: Cards } = {},
): Settlement {
  checkCall("settlePots", hands, stakes, options);
  if (!Array.isArray(stakes) || stakes.length !== hands.length) {
    const found = Array.isArray(stakes) ? stakes.length : 0;
    throw new InputError({ code: "stakes-unmatched", stakes: found, hands: hands.length }, "stakes");
  }
  for (const [seat, stake] of stakes.entries()) checkWholeNumber(stake, stakeRule(seat));
  const shown = foldedShowdown(hands, options);
  const stillIn = [...hands.keys()].filter((seat) => shown.hands[seat] !== null);

  // A chip is played for only if a second player matched it, and someone who is still in put in as much.
  const [, secondStake = 0] = stakes.toSorted((a, b) => b - a);
  const ceiling = Math.min(secondStake, Math.max(...stillIn.map((seat) => stakes[seat])));
  const levels = [...new Set([0, ...stillIn.map((seat) => Math.min(stakes[seat], ceiling))])].sort((a, b) => a - b);
  const chipsUpTo = (level: number): number => sum(stakes.map((stake) => Math.min(stake, level)));
  const pots = levels.slice(1).map((level, below) => {
    const seats = stillIn.filter((seat) => stakes[seat] >= level);
    return potOf(chipsUpTo(level) - chipsUpTo(levels[below]), seats, shown.hands);
  });

  const returned = stakes.map((stake) => Math.max(0, stake - ceiling));
  const payouts = returned.map((back, seat) => back + sum(pots.map((pot) => winnings(pot, seat))));
  return { ...shown, stakes: [...stakes], pots, returned, payouts };
}

/** What became of the chips, as facts: each pot, and then each bet that goes back. */
export function potFacts({ pots, returned }: Settlement): Fact[] {
  return [
    ...pots.map((pot, place): Fact => ({ code: "pot", ...pot, place, pots: pots.length })),
    ...returned.flatMap((amount, seat): Fact[] => (amount > 0 ? [{ code: "bet-returned", seat, amount }] : [])),
  ];
}
