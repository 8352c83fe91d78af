import { checkText, checkWholeNumber, InputError, LIMITS, tidy, type WholeNumberRule } from "../../base/index.ts";
import { createRandom, indexedStreams, type Random } from "../../random/index.ts";
import { type BallCount, type BallsOption, type BingoRows, type Variant, variantOf } from "../variants/index.ts";

/** A card, or a 90-ball ticket. */
export interface BingoCard {
  /** Its place in its set, from 1. */
  number: number;
  /** The number with its check letter, such as `417B`. */
  id: string;
  rows: BingoRows;
}

/** The numbers that a set's cards have. */
export const CARD_NUMBER: WholeNumberRule = { name: "A card's number", min: 1, max: LIMITS.cardNumber, field: "card" };

/** 23 letters, a prime number of them, without I, O and Q, which pass for digits. */
const CHECK_LETTERS = "ABCDEFGHJKLMNPRSTUVWXYZ";

/**
 * Reads a set's code, in any letter case.
 * @throws {@link InputError} unless it is 1 to 20 ASCII letters, digits or hyphens.
 */
export function parseSetCode(text: string): string {
  const code = tidy(checkText(text, "A set's code", "set"));
  if (/^[A-Za-z0-9-]{1,20}$/.test(code)) return code.toUpperCase();
  throw new InputError({ code: "bad-set-code", typed: code }, "set");
}

/** The million numbered cards that follow from one short code. */
export class CardSet {
  readonly code: string;
  readonly balls: BallCount;
  readonly #variant: Variant;
  readonly #streams: (index: number) => Random;
  readonly #letterStep: number;
  readonly #letterOffset: number;
  /** Cards are mostly asked for in runs, and several may come from one strip. */
  #lastStrip: { number: number; cards: BingoRows[] } | undefined;

  /** @throws `RangeError` for a bad code, count of balls or list. */
  constructor(code: string, options: BallsOption = {}) {
    this.code = parseSetCode(code);
    this.#variant = variantOf(options);
    this.balls = this.#variant.kind.balls;
    const { strip, check: label, word } = this.#variant.streams;
    this.#streams = indexedStreams(this.code, strip, word);
    const check = createRandom(this.code, { label, word });
    this.#letterStep = 1 + check.below(CHECK_LETTERS.length - 1);
    this.#letterOffset = check.below(CHECK_LETTERS.length);
  }

  /** @internal */
  get variant(): Variant {
    return this.#variant;
  }

  /** The id that is printed on a card. */
  idOf(number: number): string {
    const place = this.#letterStep * checkWholeNumber(number, CARD_NUMBER) + this.#letterOffset;
    return `${number}${CHECK_LETTERS[place % CHECK_LETTERS.length]}`;
  }

  /**
   * A card by its number.
   * @throws `RangeError` unless it is from 1 to 1,000,000.
   */
  card(number: number): BingoCard {
    return { number, id: this.idOf(number), rows: this.#rowsOf(number) };
  }

  /**
   * A card by its typed id, such as `417B` or `417 b`.
   * @throws `RangeError` if the letter is missing or does not fit the number. The message never gives the right one away.
   */
  cardById(text: string): BingoCard {
    const typed = tidy(checkText(text, "A card's id", "card"));
    const [, digits, letter] = /^#? ?(\d+|\d{1,3}(?:,\d{3})+) ?-? ?([A-Za-z]?)$/.exec(typed) ?? [];
    if (!digits) throw new InputError({ code: "not-a-card-id", typed }, "card");
    const number = checkWholeNumber(Number(digits.replaceAll(",", "")), CARD_NUMBER);
    if (this.idOf(number) === number + letter.toUpperCase()) return this.card(number);
    throw new InputError({ code: "wrong-check-letter", typed, set: this.code, hasLetter: letter !== "" }, "card");
  }

  #rowsOf(number: number): BingoRows {
    const { cardsPerStrip, makeStrip } = this.#variant;
    if (cardsPerStrip === 1) return makeStrip(this.#streams(number))[0];
    const strip = Math.ceil(number / cardsPerStrip);
    if (this.#lastStrip?.number !== strip) this.#lastStrip = { number: strip, cards: makeStrip(this.#streams(strip)) };
    return this.#lastStrip.cards[(number - 1) % cardsPerStrip].map((row) => [...row]);
  }
}

/**
 * One card of a set, as `fairdraw bingo cards --json` lists it.
 * @param set The set's code.
 * @param number From 1 to 1,000,000.
 * @throws `RangeError` for a bad code, number, count of balls or list.
 */
export function bingoCard(set: string, number: number, options: BallsOption = {}): BingoCard {
  return new CardSet(set, options).card(number);
}
