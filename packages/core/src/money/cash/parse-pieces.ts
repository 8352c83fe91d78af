import {
  checkText,
  checkWholeNumber,
  InputError,
  LIMITS,
  parseWholeNumber,
  tidy,
  type WholeNumberRule,
} from "../../base/index.ts";
import { formatCount } from "../../words/index.ts";
import {
  CURRENCIES,
  type CurrencyCode,
  denominationsOf,
  formatAmount,
  type Pieces,
  parseAmount,
  parseCurrency,
  pilesOf,
} from "../index.ts";

const COUNT = String.raw`(?:\d{1,3}(?:,\d{3})+|\d+)`;
/** After a count comes a times sign, or a space and then a name or an amount with its sign. */
const THEN = String.raw`(?: ?[x×*] ?| (?=[a-z]{3}|[$€£]\d|\d+[c¢p-]))`;
/** A bare comma between digits parts two piles only if a times sign follows. Otherwise it is a decimal comma. */
const GAP = String.raw`(?!(?<=\d),\d+ [^x×*])(?: ?[,;+] ?(?:and )?| and | )`;
/** A count and its denomination, which reaches as far as the next count. */
const PILE = new RegExp(`(${COUNT})${THEN}(.+?)(?:${GAP}(?=${COUNT}${THEN})|[,;]?$)`, "y");

const NOTE_NAMES = { one: 100, two: 200, five: 500, ten: 1000, twenty: 2000, fifty: 5000, hundred: 10_000 };

/** A denomination as it stands on the piece: `25¢`, `50p`, `$5`. */
export function formatDenomination(cents: number, currency: CurrencyCode): string {
  if (cents < 100) return `${cents}${CURRENCIES[currency].centSigns[0]}`;
  return formatAmount(cents, currency).replace(/\.00$/, "");
}

/** Pieces in a line, largest first, such as `2 × 25¢, 3 × 10¢`, which {@link parsePieces} reads back. */
export function formatPieces(pieces: Readonly<Pieces>, currency: CurrencyCode): string {
  const piles = pilesOf(pieces).map(
    ({ value, count }) => `${formatCount(count)} × ${formatDenomination(value, currency)}`,
  );
  return piles.join(", ") || "nothing";
}

function countRule(value: number, currency: CurrencyCode): WholeNumberRule {
  const name = `The number of ${formatDenomination(value, currency)} pieces`;
  return { name, min: 0, max: LIMITS.piecesOfOneDenomination, field: String(value) };
}

/** The cents of `quarters`, `0.25`, `25c`, `25 cents` or `$5 bills`. */
function centsOf(text: string, currency: CurrencyCode): number {
  const names = new Map(Object.entries({ ...NOTE_NAMES, ...CURRENCIES[currency].pieceNames }));
  const named = (name: string): number | undefined =>
    names.get(name.replace("-", " ").replace(/s$/, "")) ?? names.get(name.replace(/ies$/, "y"));
  const bare = text.replace(/ (bill|note|coin|piece)s?$/, "");
  return named(bare) ?? (/\d/.test(bare) ? parseAmount(bare.replace(/(?<=\d)-(?=[a-z])/, " "), currency) : Number.NaN);
}

function parseDenomination(text: string, currency: CurrencyCode): number {
  const [cents, values] = [centsOf(text, currency), denominationsOf(currency)];
  if (values.includes(cents)) return cents;
  const known = values.map((value) => formatDenomination(value, currency));
  throw new InputError({ code: "not-a-piece", typed: text, name: CURRENCIES[currency].name, known }, "pieces");
}

/**
 * Reads a list of coins and notes, such as `3x0.25 2x5` or `3 quarters, 2 fives`. A denomination
 * that comes twice is added up.
 * @throws `RangeError` if the list is unclear, or names a piece that the currency lacks.
 */
export function parsePieces(text: string, currency: CurrencyCode = "USD"): Pieces {
  const code = parseCurrency(currency);
  const list = tidy(checkText(text, "A list of pieces", "pieces")).toLowerCase();
  const pieces: Pieces = {};
  PILE.lastIndex = 0;
  do {
    const rest = list.slice(PILE.lastIndex);
    const [, count, denomination] = PILE.exec(list) ?? [];
    if (!count) throw new InputError({ code: "not-pieces", typed: rest }, "pieces");
    const value = parseDenomination(denomination, code);
    const rule = { ...countRule(value, code), field: "pieces" };
    const total = checkWholeNumber((pieces[value] ?? 0) + parseWholeNumber(count, rule), rule);
    if (total > 0) pieces[value] = total;
  } while (PILE.lastIndex < list.length);
  return pieces;
}

/**
 * Reads how many there are of one denomination. An empty field means none.
 * @throws {@link InputError}, with the denomination in cents as its field.
 */
export function parsePieceCount(text: string, value: number, currency: CurrencyCode): number {
  return tidy(text) === "" ? 0 : parseWholeNumber(text, countRule(value, currency));
}
