import { checkText, InputError, tidy } from "../../base/index.ts";
import { listInWords, quote } from "../../words/index.ts";
import { type BallCount, type BingoLetter, checkBallCount, LETTERS } from "./balls.ts";
import { CATALOGUE, type PatternEntry } from "./pattern-catalogue.ts";
import {
  anyOf,
  FREE_SQUARE,
  type Freedoms,
  pictureRows,
  positionsOf,
  type Shape,
  shapeFromPicture,
  squaresOf,
} from "./shape.ts";

/** What a card must show to win. */
export interface Pattern {
  /** The text that {@link parsePattern} reads as this pattern: a well-known name, or the host's own grid. */
  name: string;
  /** What the room is told, such as `Four corners`. */
  title: string;
  balls: BallCount;
  /** Each is a win. Bit `row × columns + column` stands for a square, and free or blank squares count as called. */
  shapes: Shape[];
}

/** The rows and columns of a card in each kind of bingo. */
export const CARD_SIZE: Readonly<Record<BallCount, { rows: number; columns: number }>> = {
  75: { rows: 5, columns: 5 },
  90: { rows: 3, columns: 9 },
};

const FREEDOMS = ["turn", "mirror", "move"] as const;
const FREEDOM_WORDS = /\+?\b(turn|mirror|move)\b/gi;
const OWN_TITLE = "Own pattern";
const GRID_EXAMPLE = "X...X/.X.X./..X../.X.X./X...X";

function fromEntry(name: string, entry: PatternEntry, balls: BallCount): Pattern {
  const positions = entry.pictures.flatMap((picture) => positionsOf(shapeFromPicture(picture), entry));
  return { name, title: entry.title, balls, shapes: anyOf(entry.needs ?? 1, [...new Set(positions)]) };
}

/** The well-known patterns, with the most played first. */
export function bingoPatterns(balls: BallCount = 75): Pattern[] {
  return Object.entries(CATALOGUE[checkBallCount(balls)]).map(([name, entry]) => fromEntry(name, entry, balls));
}

/**
 * A 75-ball pattern that the host drew.
 * @throws {@link InputError} if it has no square but the free one.
 */
export function ownPattern(shape: Shape, title: string = "", freedoms: Freedoms = {}): Pattern {
  if ((shape & ~FREE_SQUARE) === 0) {
    throw new InputError("A pattern needs at least one square besides the free one.", "pattern");
  }
  const shownTitle = tidy(title);
  const grid = [pictureRows(shape).join("/"), ...FREEDOMS.filter((freedom) => freedoms[freedom])].join(" ");
  const name = checkText(shownTitle ? `${shownTitle}: ${grid}` : grid, "A pattern with its title", "pattern");
  return { name, title: shownTitle || OWN_TITLE, balls: 75, shapes: positionsOf(shape, freedoms) };
}

/** The pattern of a typed grid, or `null` if the text does not look like one. */
function parseGrid(text: string): Pattern | null {
  const colon = text.lastIndexOf(":");
  const body = text.slice(colon + 1);
  // Word processors turn three dots into one character.
  const rows: string[] =
    body
      .replace(FREEDOM_WORDS, "")
      .replaceAll("…", "...")
      .match(/[^ /,;|]+/g) ?? [];
  const marks = rows.join("");
  if (!/^[x#*1.\-_0o]{5,}$/i.test(marks)) return null;
  if (marks.length !== 25 || rows.some((row) => row.length !== rows[0].length)) {
    throw new InputError(`A grid has five rows of five squares, like ${GRID_EXAMPLE}, not ${quote(body)}.`, "pattern");
  }
  const freedoms = Object.fromEntries(FREEDOMS.map((freedom) => [freedom, body.toLowerCase().includes(freedom)]));
  return ownPattern(shapeFromPicture(marks.replace(/[x#*1]/gi, "X")), text.slice(0, Math.max(0, colon)), freedoms);
}

function simplify(name: string): string {
  const inWords = name.replace(/\d/, (digit) => ["", "one", "two", "three", "four"][Number(digit)] ?? digit);
  return inWords.toLowerCase().replace(/[ _-]/g, "");
}

/**
 * Reads a pattern: a well-known name such as `four-corners` or, for 75 balls, a grid such as
 * `Hook: XXX../X..../X..../...../..... turn mirror`. The title and the words `turn`, `mirror` and `move` are optional.
 * @throws `RangeError` for anything else.
 */
export function parsePattern(text: string, balls: BallCount = 75): Pattern {
  const typed = tidy(checkText(text, "A pattern", "pattern"));
  const entries = Object.entries(CATALOGUE[checkBallCount(balls)]);
  for (const [name, entry] of entries) {
    const names = [name, entry.title, ...(entry.aliases ?? [])];
    if (names.some((known) => simplify(known) === simplify(typed))) return fromEntry(name, entry, balls);
  }
  const drawn = balls === 75 ? parseGrid(typed) : null;
  if (drawn) return drawn;
  const names = entries.slice(0, 6).map(([name]) => name);
  const choices = balls === 75 ? [...names, "another from the list of patterns", `a grid like ${GRID_EXAMPLE}`] : names;
  throw new InputError(
    `${quote(typed)} is not a ${balls}-ball pattern. Give ${listInWords(choices, "or")}.`,
    "pattern",
  );
}

/** The letters whose balls can help with none of these patterns. */
export function unusedLetters(patterns: readonly Pattern[]): BingoLetter[] {
  if (patterns.some((pattern) => pattern.balls === 90)) return [];
  const used = patterns.flatMap((pattern) => pattern.shapes).reduce((all, shape) => all | shape, 0) & ~FREE_SQUARE;
  return LETTERS.filter((_, column) => !squaresOf(used).some((square) => square % LETTERS.length === column));
}

/** The fewest numbers with which a card can show a pattern. */
export function fewestNumbers({ balls, shapes }: Pattern): number {
  // Five of the nine squares in a ticket's row hold a number.
  const numbersIn = (shape: Shape): number =>
    balls === 75 ? squaresOf(shape & ~FREE_SQUARE).length : (5 * squaresOf(shape).length) / 9;
  return Math.min(...shapes.map(numbersIn));
}
