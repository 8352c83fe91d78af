import { checkText, InputError, range, tidy } from "../../base/index.ts";
import { say } from "../../words/index.ts";
import {
  anyOf,
  type BallCount,
  type BingoLetter,
  type Movements,
  type PatternEntry,
  pictureRows,
  positionsOf,
  type Shape,
  shapeFromPicture,
  shapeOf,
  squaresOf,
  type Variant,
  variantOf,
} from "../variants/index.ts";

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

const MOVEMENTS = ["turn", "mirror", "move"] as const;
const MOVEMENT_WORDS = /\+?\b(turn|mirror|move)\b/gi;

/** Every position of a shape, but for any that the free squares alone would win. */
function positionsIn({ grid, free }: Variant, shape: Shape, movements: Movements): Shape[] {
  return positionsOf(shape, grid.columns, movements).filter((position) => (position & ~free) !== 0);
}

function fromEntry(variant: Variant, name: string, entry: PatternEntry): Pattern {
  const positions = entry.pictures.flatMap((picture) => positionsIn(variant, shapeFromPicture(picture), entry));
  return { name, title: entry.title, balls: variant.balls, shapes: anyOf(entry.needs ?? 1, [...new Set(positions)]) };
}

/** The well-known patterns of a kind of bingo, with the most played first. */
export function patternsIn(variant: Variant): Pattern[] {
  return Object.entries(variant.patterns).map(([name, entry]) => fromEntry(variant, name, entry));
}

/** The well-known patterns, with the most played first. */
export function bingoPatterns(balls?: BallCount): Pattern[] {
  return patternsIn(variantOf({ balls }));
}

/**
 * A pattern that the host drew.
 * @throws {@link InputError} if it has no square but the free one.
 */
export function drawnPattern(variant: Variant, shape: Shape, title: string = "", movements: Movements = {}): Pattern {
  if ((shape & ~variant.free) === 0) throw new InputError({ code: "empty-pattern" }, "pattern");
  const typed = tidy(title);
  const grid = [pictureRows(shape, variant.grid).join("/"), ...MOVEMENTS.filter((it) => movements[it])].join(" ");
  const name = checkText(typed ? `${typed}: ${grid}` : grid, "A pattern with its title", "pattern");
  const shapes = positionsIn(variant, shape, movements);
  return { name, title: typed || say({ code: "own-pattern" }), balls: variant.balls, shapes };
}

/** Both diagonals, as a host would type them. */
function exampleGrid({ grid }: Variant): string {
  const side = grid.rows;
  const squares = range(0, side - 1).flatMap((row) => [row * side + row, row * side + side - 1 - row]);
  return pictureRows(shapeOf(squares), grid).join("/");
}

/** The pattern of a typed grid, or `null` if the text does not look like one. */
function parseGrid(variant: Variant, text: string): Pattern | null {
  const colon = text.lastIndexOf(":");
  const body = text.slice(colon + 1);
  // Word processors turn three dots into one character.
  const rows: string[] =
    body
      .replace(MOVEMENT_WORDS, "")
      .replaceAll("…", "...")
      .match(/[^ /,;|]+/g) ?? [];
  const [marks, side] = [rows.join(""), variant.grid.rows];
  if (!/^[x#*1.\-_0o]{5,}$/i.test(marks)) return null;
  if (marks.length !== side * side || rows.some((row) => row.length !== rows[0].length)) {
    throw new InputError({ code: "bad-grid", side, example: exampleGrid(variant), typed: body }, "pattern");
  }
  const movements = Object.fromEntries(MOVEMENTS.map((it) => [it, body.toLowerCase().includes(it)]));
  const shape = shapeFromPicture(marks.replace(/[x#*1]/gi, "X"));
  return drawnPattern(variant, shape, text.slice(0, Math.max(0, colon)), movements);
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
export function parsePattern(text: string, balls?: BallCount): Pattern {
  return patternIn(variantOf({ balls }), text);
}

/** {@link parsePattern} for any kind of bingo. */
export function patternIn(variant: Variant, text: string): Pattern {
  const typed = tidy(checkText(text, "A pattern", "pattern"));
  for (const [name, entry] of Object.entries(variant.patterns)) {
    const names = [name, entry.title, ...(entry.aliases ?? [])];
    if (names.some((known) => simplify(known) === simplify(typed))) return fromEntry(variant, name, entry);
  }
  const drawn = variant.ownPatterns && parseGrid(variant, typed);
  if (drawn) return drawn;
  const [names, example] = [Object.keys(variant.patterns), variant.ownPatterns ? exampleGrid(variant) : null];
  throw new InputError({ code: "no-such-pattern", typed, balls: variant.balls, names, example }, "pattern");
}

/** The letters whose balls can help with none of these patterns, which are of one kind of bingo. */
export function unusedLetters(patterns: readonly Pattern[]): BingoLetter[] {
  const { letters, free } = variantOf(patterns[0]);
  const used = patterns.flatMap((pattern) => pattern.shapes).reduce((all, shape) => all | shape, 0) & ~free;
  return letters.filter((_, column) => !squaresOf(used).some((square) => square % letters.length === column));
}

/** The fewest numbers with which a card can show a pattern. Where cards have blanks, patterns are whole rows. */
export function fewestNumbers(pattern: Pattern): number {
  const { free, filledInRow, grid } = variantOf(pattern);
  return (Math.min(...pattern.shapes.map((shape) => squaresOf(shape & ~free).length)) * filledInRow) / grid.columns;
}
