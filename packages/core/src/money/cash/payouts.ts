import { formatCount } from "../../words/index.ts";
import type { Pieces } from "../index.ts";
import type { CashBox } from "./cash-box.ts";

/** An amount that someone is owed. */
export interface Owed {
  who: string;
  cents: number;
}

/** An amount with the pieces that pay it, which are `null` if there is no box or no way was found. */
export interface Payout extends Owed {
  pieces: Pieces | null;
}

/** What to say when a box was given and the payouts still have no pieces. */
export const NO_WAY_FOUND = "No way was found to pay everyone exactly from this box. Get some smaller change.";

/** Finds the pieces for each of several people, all from one box. */
export function payOut(owed: readonly Owed[], box: CashBox | null): Payout[] {
  const payments = box?.payEach(owed.map(({ cents }) => cents));
  return owed.map((debt, place) => ({ ...debt, pieces: payments?.[place] ?? null }));
}

/** The shares of a prize as a short list, in which winners who get just the same have one row. */
export function listShares(shares: readonly number[], payments: readonly Pieces[] | null): Payout[] {
  const looks = shares.map((cents, place) => JSON.stringify([cents, payments?.[place]]));
  const firsts = [...looks.keys()].filter((place) => looks[place] !== looks[place - 1]);
  return firsts.map((first, row) => {
    const [from, to] = [first + 1, firsts[row + 1] ?? shares.length].map((number) => formatCount(number));
    const who = from === to ? `Winner ${from}` : `Winners ${from}–${to}, each`;
    return { who, cents: shares[first], pieces: payments?.[first] ?? null };
  });
}
