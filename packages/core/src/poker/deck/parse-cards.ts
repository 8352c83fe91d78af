import { checkText, InputError, tidy } from "../../base/index.ts";
import { FACE_NAMES, SUIT_NAMES } from "../../words/index.ts";
import { ALL_CARDS, type Card, FACE_CODES, FACE_LABELS, SUIT_CODES } from "./card.ts";

const SEPARATORS = /[\s,;、|/[\]()"'“”‘’-]+/;
/** What follows a symbol to choose between its text form and its emoji form. */
const VARIATION_SELECTORS = /\ufe0e|\ufe0f/g;
const PIPS_BY_SUIT = ["♣♧", "♦♢", "♥♡❤", "♠♤"];
const FULL_NAME = /\b([a-z]+|\d+) of ([a-z]+)\b/gi;
/** A face and a suit in either order, or else any one character, which may be a picture of a card. */
const ONE_CARD = /(10|[2-9tjqka])([cdhs♠-♧❤])|([cdhs♠-♧❤])(10|[2-9tjqka])|./giu;

/** Unicode pictures the cards in rows of 16, spades first, each from the ace to the king with a knight after the jack. */
const FIRST_PICTURE = 0x1f0a0;
const PICTURE_FACES = " A23456789TJ QK ";

function cardAt(face: number, suit: number): Card | undefined {
  return face >= 0 && suit >= 0 ? ALL_CARDS[4 * face + suit] : undefined;
}

function fromPicture(character: string): Card | undefined {
  const place = (character.codePointAt(0) ?? 0) - FIRST_PICTURE;
  if (place < 0 || place >= 64) return undefined;
  return cardAt(FACE_CODES.indexOf(PICTURE_FACES[place % 16]), 3 - (place >> 4));
}

function faceOf(text: string): number {
  const upper = text.toUpperCase();
  return FACE_NAMES.findIndex((name, face) =>
    [FACE_CODES[face], FACE_LABELS[face], name.toUpperCase()].includes(upper),
  );
}

function suitOf(text: string): number {
  const lower = text.toLowerCase();
  return SUIT_NAMES.findIndex((name, suit) =>
    [SUIT_CODES[suit], name.toLowerCase(), ...PIPS_BY_SUIT[suit]].includes(lower),
  );
}

/** The cards of a word in which they may be run together. */
function readWord(word: string, field?: string): Card[] {
  return [...word.matchAll(ONE_CARD)].map((match) => {
    const face = match[1] ?? match[4];
    const card = face ? cardAt(faceOf(face), suitOf(match[2] ?? match[3])) : fromPicture(match[0]);
    if (card === undefined)
      throw new InputError({ code: "not-a-playing-card", typed: word.slice(match.index), word }, field);
    return card;
  });
}

/** Cards in one place, such as a hand or the board. */
interface CardGroup {
  cards: readonly Card[];
  /** Passed on as {@link InputError.field}. */
  field?: string;
  /** The text that they were read from. */
  typed?: string;
}

/**
 * Checks that groups hold cards, and that one deck could supply them all.
 * @throws {@link InputError} naming a card that is there twice.
 */
export function checkOneDeck(groups: readonly CardGroup[]): void {
  const holders: CardGroup[] = [];
  for (const group of groups) {
    const { cards, field, typed } = group;
    if (!Array.isArray(cards) || !Array.from(cards).every((card) => ALL_CARDS[card?.number] !== undefined)) {
      throw new InputError({ code: "not-card-objects", field, typed }, field);
    }
    for (const card of cards) {
      const holder = holders[card.number];
      if (holder !== undefined) {
        const also = holder === group ? undefined : { field: holder.field };
        const twice = { card: card.number, short: card.code, field, typed, also };
        throw new InputError({ code: "playing-card-twice", ...twice }, field);
      }
      holders[card.number] = group;
    }
  }
}

/**
 * Reads cards in any usual notation and letter case: `As`, `10h`, `Th`, `A♠`, `♠A`, `🂡` or `Ace of Spades`,
 * with spaces, with commas or run together. Empty text gives no cards.
 * @throws `RangeError` naming what is no card, or a card that is there twice.
 * @example
 * parseCards("10s J♠ qsks").map((card) => card.code); // ["Ts", "Js", "Qs", "Ks"]
 */
export function parseCards(text: string): Card[] {
  return readCards(text, undefined);
}

/** As {@link parseCards}, for one of several fields: an error tells which. */
export function readCards(text: string, field: string | undefined): Card[] {
  const cards = tidy(checkText(text, "A list of cards", field))
    .replace(VARIATION_SELECTORS, "")
    .replace(FULL_NAME, (name, face: string, suit: string) => {
      const card = cardAt(faceOf(face), suitOf(suit));
      if (card === undefined) throw new InputError({ code: "not-a-playing-card", typed: name, word: name }, field);
      return card.code;
    })
    .split(SEPARATORS)
    .flatMap((word) => readWord(word, field));
  checkOneDeck([{ cards, field, typed: text }]);
  return cards;
}

/** Cards as objects or as text: `[new Card(51), new Card(47)]`, `["As", "Ks"]` or `"As Ks"`. */
export type Cards = string | readonly (Card | string)[];

/**
 * The cards that a program gave. Whatever is not text is left for {@link checkOneDeck} to judge.
 * @throws {@link InputError} if a text cannot be read, or an item of an array is not just one card.
 */
export function cardsOf(given: Cards, field?: string): readonly Card[] {
  if (typeof given === "string") return readCards(given, field);
  if (!Array.isArray(given)) throw new InputError({ code: "not-card-objects", field }, field);
  return given.map((item) => {
    if (typeof item !== "string") return item;
    const cards = readCards(item, field);
    if (cards.length === 1) return cards[0];
    throw new InputError({ code: "not-card-objects", field }, field);
  });
}
