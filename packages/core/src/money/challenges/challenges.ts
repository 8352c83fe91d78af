import { InputError, range, tidy } from "../../base/index.ts";
import { freshCode, indexedStreams, parseSeed, parseWord } from "../../random/index.ts";
import type { Fact } from "../../words/index.ts";

/** Make an amount; make it in the fewest coins; give the change. */
export const LEVELS = [1, 2, 3] as const;

/** One of {@link LEVELS}. */
export type Level = (typeof LEVELS)[number];

/** All that a sheet of challenges follows from. */
export interface Sheet {
  seed: string;
  level: Level;
}

/** Something to put down in coins. */
export interface Challenge {
  level: Level;
  /** Its place on the sheet, from 1. */
  number: number;
  /** What the coins must come to. */
  cents: number;
  /** What the change is for, at level 3. */
  sale: { item: string; price: number; paid: number } | null;
}

/** How many challenges a sheet has. */
export const SHEET_LENGTH = 10;

// Printed sheets and links rest on these two tables, so they never change. No two challenges of a level share any of
// their range, so a sheet rises and never repeats itself.

/** Challenge n of these levels is at least n steps, and less than n + 1. */
const STEPS = { 1: 9, 2: 12 };

/** No range of change holds half of what is paid, so the price is never the answer. */
const SALES = [
  { item: "sticker", paid: 10, least: 1, most: 4 },
  { item: "marble", paid: 25, least: 5, most: 10 },
  { item: "pencil", paid: 50, least: 11, most: 17 },
  { item: "balloon", paid: 50, least: 18, most: 24 },
  { item: "ruler", paid: 100, least: 25, most: 34 },
  { item: "cookie", paid: 100, least: 35, most: 49 },
  { item: "banana", paid: 100, least: 51, most: 64 },
  { item: "whistle", paid: 100, least: 65, most: 74 },
  { item: "notebook", paid: 200, least: 75, most: 87 },
  { item: "toy car", paid: 200, least: 88, most: 99 },
];

/**
 * Reads a level that was typed, or came in a link.
 * @throws {@link InputError} if there is no such level.
 */
export function parseLevel(text: string): Level {
  const typed = tidy(text);
  const level = LEVELS.find((known) => String(known) === typed);
  if (level === undefined) throw new InputError({ code: "no-such-level", typed }, "level");
  return level;
}

/**
 * The seed that was typed for a sheet or, for a blank field, a fresh one that is short enough to copy from a board.
 * @throws {@link InputError} if it is too long.
 */
export function sheetSeedOrFresh(text: string): string {
  return text.trim() === "" ? freshCode() : parseSeed(text);
}

/** Children copy a seed from the board, so its capitals make no difference. */
function seedOf({ seed }: Sheet): string {
  return parseWord(parseSeed(seed));
}

/** Whether two sheets have the same challenges, by their seeds and levels. */
export function isSameSheet(one: Sheet, other: Sheet): boolean {
  return one.level === other.level && seedOf(one) === seedOf(other);
}

/**
 * A sheet's challenges. Each has a stream of its own, so none depends on another.
 * @throws {@link InputError} if the seed is empty or too long.
 */
export function challengesOf(sheet: Sheet): Challenge[] {
  const { level } = sheet;
  const streamOf = indexedStreams(seedOf(sheet), `money-bag/challenges/${level}`);
  return range(1, SHEET_LENGTH).map((number) => {
    const random = streamOf(number);
    if (level !== 3) return { level, number, cents: number * STEPS[level] + random.below(STEPS[level]), sale: null };
    const { item, paid, least, most } = SALES[number - 1];
    const cents = least + random.below(most - least + 1);
    return { level, number, cents, sale: { item, price: paid - cents, paid } };
  });
}

/** What a challenge asks. */
export function questionOf(challenge: Challenge): Fact {
  return { code: "challenge", ...challenge };
}
