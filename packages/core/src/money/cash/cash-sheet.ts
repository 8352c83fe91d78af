import { attempt, InputError, tidy } from "../../base/index.ts";
import { type CurrencyCode, denominationsOf, type Pieces, parseAmount } from "../index.ts";
import { CashBox, type CashCount, type CashMovements, dueInBox, takingsFromSales } from "./cash-box.ts";
import { parsePieceCount } from "./parse-pieces.ts";

/** What a box should hold, as typed. The takings are either `expected`, or `sold` times `price`. Any may be empty. */
export interface TypedTargets {
  float: string;
  expected: string;
  sold: string;
  price: string;
  /** The prizes that were already paid from the box. */
  paid: string;
}

/** A count as it is being typed. */
export interface CashSheet extends TypedTargets {
  /** By denomination. */
  counts: Record<number, string>;
}

/** A sheet with nothing on it. */
export const EMPTY_SHEET: CashSheet = { counts: {}, float: "", expected: "", sold: "", price: "", paid: "" };

/** The float, the takings and the prizes paid in cents, each `null` if it was left empty. */
export interface Targets {
  float: number | null;
  expected: number | null;
  paid: number | null;
}

/** What a sheet comes to so far. */
export interface SheetReading extends Targets {
  /** The counts that could be read. */
  pieces: Pieces;
  /** `null` while a count is mistyped. */
  box: CashBox | null;
  /** `null` while anything is mistyped. */
  count: CashCount | null;
  /** Messages by field: a denomination in cents, or a key of {@link TypedTargets}. */
  mistakes: Record<string, string>;
}

function isEmpty(text: string): boolean {
  return tidy(text) === "";
}

/** Reads an amount, and blames a refusal on the field that it came from. */
function inField(field: keyof TypedTargets, read: () => number): number {
  const result = attempt(read);
  if (result.ok) return result.value;
  throw result.error.field === "amount" ? new InputError(result.error.message, field) : result.error;
}

function amountIn(field: keyof Targets, typed: TypedTargets, currency: CurrencyCode): number | null {
  return isEmpty(typed[field]) ? null : inField(field, () => parseAmount(typed[field], currency));
}

function parseExpected(typed: TypedTargets, currency: CurrencyCode): number | null {
  const { expected, sold, price } = typed;
  if (isEmpty(sold) && isEmpty(price)) return amountIn("expected", typed, currency);
  if (!isEmpty(expected))
    throw new InputError("Give the takings, or the cards sold and their price, not both.", "expected");
  if (isEmpty(price)) throw new InputError("Give the price of one card too.", "price");
  return inField("price", () => takingsFromSales(sold, price, currency));
}

/** The targets as a box is counted against them. */
export function movementsOf({ float, expected, paid }: Targets): CashMovements {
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

/** Works a sheet out as far as it can be read, so that a screen can show the total as it is typed. */
export function readSheet(sheet: CashSheet, currency: CurrencyCode): SheetReading {
  const mistakes: Record<string, string> = {};
  const pieces: Pieces = {};
  for (const value of denominationsOf(currency)) {
    const count = attempt(() => parsePieceCount(sheet.counts[value] ?? "", value, currency));
    if (!count.ok) mistakes[value] = count.error.message;
    else if (count.value > 0) pieces[value] = count.value;
  }
  const box = Object.keys(mistakes).length === 0 ? new CashBox(pieces, currency) : null;

  const targets = attempt(() => parseTargets(sheet, currency));
  if (!targets.ok) {
    mistakes[targets.error.field ?? "float"] = targets.error.message;
    return { pieces, box, count: null, float: null, expected: null, paid: null, mistakes };
  }
  return { pieces, box, count: box?.count(movementsOf(targets.value)) ?? null, ...targets.value, mistakes };
}
