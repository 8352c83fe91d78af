import { sum } from "../../base/index.ts";
import type { Fact } from "../../words/index.ts";
import { type CurrencyCode, fewestOf, type Pieces, pilesOf, without } from "../index.ts";
import { nearestTo } from "./cash-box.ts";
import { payEach } from "./pay-each.ts";

/** An amount that someone is owed. */
export interface Owed {
  who: string;
  cents: number;
}

/** The pieces that there are to pay from; `null` for a box that is not counted yet. */
export type Stock = Readonly<Pieces> | null;

/** What to hand over. */
export interface Payouts {
  /** A row `isUnpaid` if the box is counted and cannot make its amount. */
  rows: { who: Fact; cents: number; pieces: Pieces | null; isUnpaid?: boolean }[];
  /** Why some rows, or all, have no pieces. */
  snag: Fact | null;
  /** Whether the snag is that the box cannot pay. */
  isShort: boolean;
  /** What the unpaid rows come to, in cents. */
  unpaid?: number;
  /** What stays in the box. */
  left: Stock;
}

/** The pieces for each amount, if they were already chosen together with others. */
type Planned = readonly Pieces[] | undefined;

const NOT_COUNTED: Fact = { code: "box-not-counted" };

/** Finds the fewest pieces for one amount. */
export function payExactly(cents: number, stock: Stock, currency: CurrencyCode, planned?: Planned): Payouts {
  if (!stock) return { rows: [], snag: NOT_COUNTED, isShort: false, left: null };
  const pieces = planned?.[0] ?? fewestOf(cents, pilesOf(stock));
  if (!pieces) {
    const snag: Fact = { code: "box-cannot-make", cents, currency, ...nearestTo(cents, stock) };
    return { rows: [], snag, isShort: true, left: stock };
  }
  const who: Fact = { code: "hand-over", count: sum(Object.values(pieces)) };
  return { rows: [{ who, cents, pieces }], snag: null, isShort: false, left: without(stock, pieces) };
}

/** Finds the pieces for each of several people, all from one box. One who cannot be paid does not hold up the others. */
export function payOut(owed: readonly Owed[], stock: Stock, planned?: Planned): Payouts {
  const amounts = owed.map(({ cents }) => cents);
  const paid =
    stock && (planned ? { payments: planned, left: planned.reduce(without, stock) } : payEach(amounts, stock));
  const rows = owed.map(({ who, cents }, at): Payouts["rows"][number] => ({
    who: { code: "payee", name: who },
    cents,
    pieces: paid?.payments[at] ?? null,
    isUnpaid: paid?.payments[at] === null,
  }));
  const unpaid = sum(rows.map((row) => (row.isUnpaid ? row.cents : 0)));
  const isShort = unpaid > 0;
  const snag: Fact | null = isShort ? { code: "no-way-to-pay" } : paid || owed.length === 0 ? null : NOT_COUNTED;
  return { rows, snag, isShort, unpaid, left: paid?.left ?? null };
}

/** As {@link payOut}, for the shares of a prize. Winners who get just the same have one row. */
export function shareOut(shares: readonly number[], stock: Stock, planned?: Planned): Payouts {
  const owed = shares.map((cents) => ({ who: "", cents }));
  const { rows, ...rest } = payOut(owed, stock, planned);
  const looks = rows.map(({ cents, pieces }) => JSON.stringify([cents, pieces]));
  const firsts = [...looks.keys()].filter((place) => looks[place] !== looks[place - 1]);
  const winners = (row: number): Fact => ({
    code: "equal-shares",
    from: firsts[row] + 1,
    to: firsts[row + 1] ?? rows.length,
  });
  return { rows: firsts.map((first, row) => ({ ...rows[first], who: winners(row) })), ...rest };
}
