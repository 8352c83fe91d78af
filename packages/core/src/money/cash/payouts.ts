import { sum } from "../../base/index.ts";
import type { Fact } from "../../words/index.ts";
import type { CurrencyCode, Pieces } from "../index.ts";
import type { CashBox } from "./cash-box.ts";

/** An amount that someone is owed. */
export interface Owed {
  who: string;
  cents: number;
}

/** What to hand over. Each function here takes `null` for a box that is not counted yet. */
export interface Payouts {
  rows: { who: Fact; cents: number; pieces: Pieces | null }[];
  /** Why there are no pieces. */
  snag: Fact | null;
}

const NOT_COUNTED: Fact = { code: "box-not-counted" };

/** Finds the fewest pieces for one amount. */
export function payExactly(cents: number, box: CashBox | null, currency: CurrencyCode): Payouts {
  const payment = box?.pay(cents);
  if (!payment) return { rows: [], snag: NOT_COUNTED };
  if (!payment.pieces) return { rows: [], snag: { code: "box-cannot-make", cents, currency, ...payment.nearest } };
  const { pieces } = payment;
  return { rows: [{ who: { code: "hand-over", count: sum(Object.values(pieces)) }, cents, pieces }], snag: null };
}

/** Finds the pieces for each of several people, all from one box. */
export function payOut(owed: readonly Owed[], box: CashBox | null): Payouts {
  const payments = box?.payEach(owed.map(({ cents }) => cents));
  return {
    rows: owed.map(({ who, cents }, at) => ({
      who: { code: "payee", name: who },
      cents,
      pieces: payments?.[at] ?? null,
    })),
    snag: payments || owed.length === 0 ? null : box ? { code: "no-way-to-pay" } : NOT_COUNTED,
  };
}

/** As {@link payOut}, for the shares of a prize. Winners who get just the same have one row. */
export function shareOut(shares: readonly number[], box: CashBox | null): Payouts {
  const owed = shares.map((cents) => ({ who: "", cents }));
  const { rows, snag } = payOut(owed, box);
  const looks = rows.map(({ cents, pieces }) => JSON.stringify([cents, pieces]));
  const firsts = [...looks.keys()].filter((place) => looks[place] !== looks[place - 1]);
  const winners = (row: number): Fact => ({
    code: "equal-shares",
    from: firsts[row] + 1,
    to: firsts[row + 1] ?? rows.length,
  });
  return { rows: firsts.map((first, row) => ({ ...rows[first], who: winners(row) })), snag };
}
