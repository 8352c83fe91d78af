import {
  checkCall,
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
  aboutCurrency,
  type CurrencyCode,
  checkOwnPieces,
  denominationsOf,
  formatAmount,
  type Pieces,
  parseAmount,
  parseCurrency,
  pilesOf,
  unitOfCurrency,
} from "../index.ts";

const COUNT = String.raw`(?:\d{1,3}(?:,\d{3})+|\d+)`;
/** After a count comes a times sign, or a space and then a name or an amount with its sign. */
const THEN = String.raw`(?: ?[x×*] ?| (?=[a-z]{3}|[a-z]{0,2}\p{Sc}\d|\d+[c¢p-]))`;
/** A bare comma between digits parts two piles only if a times sign follows. Otherwise it is a decimal comma. */
const GAP = String.raw`(?!(?<=\d),\d+ [^x×*])(?: ?[,;+] ?(?:and )?| and | )`;
/** A count and its denomination, which reaches as far as the next count. */
const PILE = new RegExp(`(${COUNT})${THEN}(.+?)(?:${GAP}(?=${COUNT}${THEN})|[,;]?$)`, "uy");

const NOTE_NAMES = { one: 1, two: 2, five: 5, ten: 10, twenty: 20, fifty: 50, hundred: 100 };

/** A denomination as it stands on the piece: `25¢`, `50p`, `$5`. */
export function formatDenomination(cents: number, currency: CurrencyCode): string {
  const [centSign] = aboutCurrency(currency).centSigns;
  if (centSign && cents < unitOfCurrency(currency)) return `${cents}${centSign}`;
  // A thousands mark could be read back as a decimal mark.
  return formatAmount(cents, currency).replace(/,|\.0+$/g, "");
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
  const notes = Object.entries(NOTE_NAMES).map(([name, units]) => [name, units * unitOfCurrency(currency)] as const);
  const names = new Map([...notes, ...Object.entries(aboutCurrency(currency).pieceNames ?? {})]);
  const named = (name: string): number | undefined =>
    names.get(name.replace("-", " ").replace(/s$/, "")) ?? names.get(name.replace(/ies$/, "y"));
  const bare = text.replace(/ (bill|note|coin|piece)s?$/, "");
  return named(bare) ?? (/\d/.test(bare) ? parseAmount(bare.replace(/(?<=\d)-(?=[a-z])/, " "), currency) : Number.NaN);
}

/** @param values The denominations that there are. If there are none, any will do. */
function parseDenomination(text: string, currency: CurrencyCode, values: readonly number[]): number {
  const cents = centsOf(text, currency);
  if (values.includes(cents) || (values.length === 0 && cents >= 0)) return cents;
  const known = values.map((value) => formatDenomination(value, currency));
  throw new InputError({ code: "not-a-piece", typed: text, name: aboutCurrency(currency).name, known }, "pieces");
}

/**
 * Reads a list of coins and notes, such as `3x0.25 2x5` or `3 quarters, 2 fives`. A denomination
 * that comes twice is added up.
 * @param denominations Pieces besides those that Fairdraw knows of the currency, in minor units. If it knows none and
 * none are given, any round figure is a piece.
 * @throws `RangeError` if the list is unclear, or names a piece that the currency lacks.
 */
export function parsePieces(
  text: string,
  currency: CurrencyCode = "USD",
  denominations: readonly number[] = [],
): Pieces {
  checkCall("parsePieces", text, currency, denominations);
  const code = parseCurrency(currency);
  const list = tidy(checkText(text, "A list of pieces", "pieces")).toLowerCase();
  const values = denominationsOf(code, checkOwnPieces(denominations, code, "denominations"));
  const pieces: Pieces = {};
  PILE.lastIndex = 0;
  do {
    const rest = list.slice(PILE.lastIndex);
    const [, count, denomination] = PILE.exec(list) ?? [];
    if (!count) throw new InputError({ code: "not-pieces", typed: rest }, "pieces");
    const value = parseDenomination(denomination, code, values);
    if (values.length === 0) checkOwnPieces([...Object.keys(pieces).map(Number), value], code, "pieces");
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
