import { attempt, InputError, LIMITS, parseWholeNumber, sum, tidy } from "../../base/index.ts";
import type { Fact } from "../../words/index.ts";
import {
  amountOrNull,
  type CurrencyCode,
  denominationsOf,
  type Pieces,
  readOwnPieces,
  salesOf,
  totalOf,
  without,
} from "../index.ts";
import { type CashCount, type CashMovements, dueInBox, partFloat, payOwed } from "./cash-box.ts";
import { parsePieceCount } from "./parse-pieces.ts";
import { payAndKeep } from "./pay-each.ts";
import { type Owed, type Payouts, payExactly, payOut, type Stock, shareOut } from "./payouts.ts";

/** What a box should hold, as typed. The takings are either `expected`, or `sold` times `price`. Any may be empty. */
export interface TypedTargets {
  float: string;
  expected: string;
  sold: string;
  price: string;
  /** The prizes and costs that were already paid from the box. */
  paid: string;
}

/** A count as it is being typed. */
export interface CashSheet extends TypedTargets {
  /** By denomination. */
  counts: Record<number, string>;
  /** The coins and notes that the host entered, such as `0.25 1 5`. */
  denominations?: string;
}

/** A sheet with nothing on it. */
export const EMPTY_SHEET: CashSheet = { counts: {}, float: "", expected: "", sold: "", price: "", paid: "" };

/** The float, the takings and the prizes paid in cents, each `null` if it was left empty. */
interface Targets {
  float: number | null;
  expected: number | null;
  paid: number | null;
}

/** What a box comes to against its targets. */
export interface Balance extends Targets {
  /** It keeps and banks only the pieces that are not handed over. */
  count: CashCount;
  handedOver: Pieces;
  /** What it should hold, and how far it is from that; `null` if no takings were given. */
  due: { cents: number; verdict: Fact } | null;
  /** Why the count has no pieces to keep and to bank. */
  snag: Fact | null;
}

/** What is still to be paid from the box. If no way is found to pay all and keep the float, the first come first. */
export interface Outgoings {
  /** A bingo evening's. They take no pieces once as much is typed as already paid, unless they `areOwed`. */
  prizes?: readonly Owed[];
  /** Whether those are just the prizes that are not paid yet, as an evening's accounts give them. */
  areOwed?: boolean;
  shares?: readonly number[];
  payment?: number;
}

/** What a sheet comes to so far. */
export interface SheetReading {
  /** The currency's and the host's own, ascending. */
  denominations: number[];
  /** The counts that could be read. */
  pieces: Pieces;
  /** `null` while a count is mistyped. */
  total: number | null;
  /** The pieces for each outgoing. There are none while nothing is counted, or a count is mistyped. */
  payouts: Partial<Record<"prizes" | "shares" | "payment", Payouts>>;
  /** Warns that what is kept and banked includes prizes or shares for which no pieces were found. */
  stillOwed: Fact | null;
  /** `null` while anything is mistyped. */
  balance: Balance | null;
  /** By field: a denomination in cents, or another key of {@link CashSheet}. */
  mistakes: Record<string, InputError>;
}

const SOLD = { name: "The number of cards sold", min: 0, max: LIMITS.cardNumber, field: "sold" };

function isEmpty(text: string): boolean {
  return tidy(text) === "";
}

/** Whether nothing is typed on a sheet, besides which pieces there are. */
export function isBlankSheet({ counts, denominations: _, ...targets }: CashSheet): boolean {
  return [...Object.values(counts), ...Object.values(targets)].every(isEmpty);
}

/** Reads an amount unless it was left empty, and blames a refusal on the field that it came from. */
function amountIn(field: keyof TypedTargets, typed: TypedTargets, currency: CurrencyCode): number | null {
  return amountOrNull(typed[field], currency, field);
}

function parseExpected(typed: TypedTargets, currency: CurrencyCode): number | null {
  const { expected, sold, price } = typed;
  if (isEmpty(sold) && isEmpty(price)) return amountIn("expected", typed, currency);
  if (!isEmpty(expected)) throw new InputError({ code: "takings-twice" }, "expected");
  if (isEmpty(price)) throw new InputError({ code: "no-card-price" }, "price");
  return salesOf(parseWholeNumber(sold, SOLD), amountIn("price", typed, currency) ?? 0, currency, "price");
}

function movementsOf({ float, expected, paid }: Targets): CashMovements {
  return { float: float ?? 0, expected: expected ?? 0, paid: paid ?? 0 };
}

/**
 * Reads the float, the expected takings and the prizes paid.
 * @throws {@link InputError}, with the key of the wrong one as its field.
 */
export function parseTargets(typed: TypedTargets, currency: CurrencyCode): Targets {
  const float = amountIn("float", typed, currency);
  const targets = { float, expected: parseExpected(typed, currency), paid: amountIn("paid", typed, currency) };
  dueInBox(movementsOf(targets), currency);
  return targets;
}

/**
 * Holds a box against its targets.
 * @param left What there is to keep and to bank, once the outgoings are taken out.
 */
function balanceOf(pieces: Pieces, targets: Targets, currency: CurrencyCode, left: Pieces): Balance {
  const total = totalOf(pieces);
  const count = partFloat(left, targets.float ?? 0, total, total - dueInBox(movementsOf(targets), currency));
  const verdict: Fact = { code: "box-difference", cents: count.difference, currency };
  return {
    ...targets,
    count,
    handedOver: without(pieces, left),
    due: targets.expected === null ? null : { cents: count.total - count.difference, verdict },
    snag: count.keep ? null : { code: "no-float", cents: targets.float ?? 0, currency, ...count.nearest },
  };
}

/** Holds a box against its targets, once any amounts that are `owed` are paid from it. */
export function balanceAfter(
  pieces: Pieces,
  targets: Targets,
  currency: CurrencyCode,
  owed?: readonly number[],
): Balance {
  if (!owed) return balanceOf(pieces, targets, currency, pieces);
  const { payments, left } = payOwed(owed, pieces, targets.float ?? 0);
  const balance = balanceOf(pieces, targets, currency, left);
  return { ...balance, count: { ...balance.count, payments } };
}

/** A box that nobody has counted yet is not short, and does not lack its float. */
function uncounted({ due, ...balance }: Balance): Balance {
  return { ...balance, due: due && { ...due, verdict: { code: "box-to-count" } }, snag: null };
}

/** The pieces for all outgoings, chosen together with the float. */
function payAll(
  outgoings: Outgoings,
  stock: Stock,
  targets: Targets | null,
  currency: CurrencyCode,
): SheetReading["payouts"] {
  const { prizes, shares, payment, areOwed } = outgoings;
  const won = prizes?.map(({ cents }) => cents) ?? [];
  const arePaid = !areOwed && !!targets?.paid && targets.paid >= sum(won);
  const amounts = [arePaid ? [] : won, shares ?? [], payment === undefined ? [] : [payment]];
  const plan = stock && payAndKeep(amounts.flat(), stock, targets?.float ?? 0);
  const planned = amounts.map(({ length }) => plan?.splice(0, length));

  const covered = (owed: readonly Owed[]): Payouts => ({
    ...payOut(owed, null),
    snag: { code: "prizes-paid" },
    left: stock,
  });
  const toWinners = prizes && (arePaid ? covered(prizes) : payOut(prizes, stock, planned[0]));
  const toSharers = shares && shareOut(shares, toWinners?.left ?? stock, planned[1]);
  const rest = (toSharers ?? toWinners)?.left ?? stock;
  const toOne = payment === undefined ? undefined : payExactly(payment, rest, currency, planned[2]);
  return { prizes: toWinners, shares: toSharers, payment: toOne };
}

/** Works a sheet out as far as it can be read, so that a screen can show the total as it is typed. */
export function readSheet(sheet: CashSheet, currency: CurrencyCode, outgoings: Outgoings = {}): SheetReading {
  const mistakes: Record<string, InputError> = {};
  const pieces: Pieces = {};
  const { own, mistake } = readOwnPieces(sheet.denominations ?? "", currency);
  if (mistake) mistakes.denominations = mistake;
  const denominations = denominationsOf(currency, own);
  for (const value of denominations) {
    const count = attempt(() => parsePieceCount(sheet.counts[value] ?? "", value, currency));
    if (!count.ok) mistakes[value] = count.error;
    else if (count.value > 0) pieces[value] = count.value;
  }
  const total = Object.keys(mistakes).length === 0 ? totalOf(pieces) : null;

  const targets = attempt(() => parseTargets(sheet, currency));
  if (!targets.ok) mistakes[targets.error.field ?? "float"] = targets.error;

  const { prizes, shares, payment } = payAll(
    outgoings,
    total ? pieces : null,
    targets.ok ? targets.value : null,
    currency,
  );
  const left = (payment ?? shares ?? prizes)?.left ?? pieces;
  const counted = total !== null && targets.ok ? balanceOf(pieces, targets.value, currency, left) : null;
  const balance = counted && Object.values(sheet.counts).every(isEmpty) ? uncounted(counted) : counted;
  const unpaid = (prizes?.unpaid ?? 0) + (shares?.unpaid ?? 0);
  const stillOwed: Fact | null = unpaid > 0 ? { code: "still-owed", cents: unpaid, currency } : null;
  return { denominations, pieces, total, stillOwed, payouts: { prizes, shares, payment }, balance, mistakes };
}
