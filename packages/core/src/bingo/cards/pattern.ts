import { checkText, InputError, range, tidy } from "../../base/index.ts";
import { say } from "../../words/index.ts";
import {
  anyOf,
  type BallCount,
  type BallsOption,
  type BingoLetter,
  type Layout,
  type ListGrid,
  layoutOf,
  type Movements,
  type PatternEntry,
  pictureRows,
  positionsOf,
  type Shape,
  shapeFromPicture,
  shapeOf,
  squaresOf,
  variantOf,
} from "../variants/index.ts";
import { holdsSought, knownAs, namesHolding, namesMeant, namesNear } from "./pattern-names.ts";

/** What a card must show to win. */
export interface Pattern {
  /** The text that {@link parsePattern} reads as this pattern: a well-known name, or the host's own grid. */
  name: string;
  /** What the room is told, such as `Four corners`. */
  title: string;
  balls: BallCount;
  /** Present if it is for the cards of a list. */
  grid?: ListGrid;
  /** Each is a win. Bit `row × columns + column` stands for a square, and free or blank squares count as called. */
  shapes: Shape[];
}

const MOVEMENTS = ["turn", "mirror", "move"] as const;
const MOVEMENT_WORDS = /\+?\b(turn|mirror|move)\b/gi;

/** Every position of a shape, but for any that the free squares alone would win. */
function positionsIn({ grid, free }: Layout, shape: Shape, movements: Movements): Shape[] {
  return positionsOf(shape, grid.columns, movements).filter((position) => (position & ~free) !== 0);
}

function fromEntry(layout: Layout, name: string, entry: PatternEntry): Pattern {
  const positions = entry.pictures.flatMap((picture) => positionsIn(layout, shapeFromPicture(picture), entry));
  return { name, title: entry.title, ...layout.layoutName, shapes: anyOf(entry.needs ?? 1, [...new Set(positions)]) };
}

/** The well-known patterns of a kind of bingo, with the most played first. */
export function patternsIn(layout: Layout): Pattern[] {
  return Object.entries(layout.patterns).map(([name, entry]) => fromEntry(layout, name, entry));
}

function layoutNamed(kind: BallCount | BallsOption | undefined): Layout {
  return variantOf(typeof kind === "object" && kind !== null ? kind : { balls: kind });
}

/**
 * The well-known patterns, with the most played first.
 * @param kind A count of balls, or `{ list }`.
 */
export function bingoPatterns(kind?: BallCount | BallsOption): Pattern[] {
  return patternsIn(layoutNamed(kind));
}

/**
 * A pattern that the host drew.
 * @throws {@link InputError} if it has no square but the free one.
 */
export function drawnPattern(layout: Layout, shape: Shape, title: string = "", movements: Movements = {}): Pattern {
  if ((shape & ~layout.free) === 0) throw new InputError({ code: "empty-pattern" }, "pattern");
  const typed = tidy(title);
  const grid = [pictureRows(shape, layout.grid).join("/"), ...MOVEMENTS.filter((it) => movements[it])].join(" ");
  const name = checkText(typed ? `${typed}: ${grid}` : grid, "A pattern with its title", "pattern");
  const shapes = positionsIn(layout, shape, movements);
  return { name, title: typed || say({ code: "own-pattern" }), ...layout.layoutName, shapes };
}

/** Both diagonals, as a host would type them. */
function exampleGrid({ grid }: Layout): string {
  const side = grid.rows;
  const squares = range(0, side - 1).flatMap((row) => [row * side + row, row * side + side - 1 - row]);
  return pictureRows(shapeOf(squares), grid).join("/");
}

/** The pattern of a typed grid, or `null` if the text does not look like one. */
function parseGrid(layout: Layout, text: string): Pattern | null {
  const colon = text.lastIndexOf(":");
  const body = text.slice(colon + 1);
  // Word processors turn three dots into one character.
  const rows: string[] =
    body
      .replace(MOVEMENT_WORDS, "")
      .replaceAll("…", "...")
      .match(/[^ /,;|]+/g) ?? [];
  const [marks, side] = [rows.join(""), layout.grid.rows];
  if (!/^[x#*1.\-_0o]{5,}$/i.test(marks)) return null;
  if (marks.length !== side * side || rows.some((row) => row.length !== rows[0].length)) {
    throw new InputError({ code: "bad-grid", side, example: exampleGrid(layout), typed: body }, "pattern");
  }
  const movements = Object.fromEntries(MOVEMENTS.map((it) => [it, body.toLowerCase().includes(it)]));
  const shape = shapeFromPicture(marks.replace(/[x#*1]/gi, "X"));
  return drawnPattern(layout, shape, text.slice(0, Math.max(0, colon)), movements);
}

/**
 * Reads a pattern: a well-known name such as `four-corners` or, on square cards, a grid such as
 * `Hook: XXX../X..../X..../...../..... turn mirror`. The title and the words `turn`, `mirror` and `move` are optional.
 * @param kind A count of balls, or `{ list }`.
 * @throws `RangeError` for anything else.
 */
export function parsePattern(text: string, kind?: BallCount | BallsOption): Pattern {
  return patternIn(layoutNamed(kind), text);
}

/** {@link parsePattern} for any kind of bingo. */
export function patternIn(layout: Layout, text: string): Pattern {
  const typed = tidy(checkText(text, "A pattern", "pattern"));
  const name = knownAs(layout, typed);
  if (name) return fromEntry(layout, name, layout.patterns[name]);
  const drawn = layout.ownPatterns && parseGrid(layout, typed);
  if (drawn) return drawn;
  const [names, example] = [Object.keys(layout.patterns), layout.ownPatterns ? exampleGrid(layout) : null];
  const meant = namesMeant(layout, typed);
  throw new InputError({ code: "no-such-pattern", typed, kind: layout.adjective, names, example, meant }, "pattern");
}

/**
 * Searches patterns by a part of their names. The empty text finds them all.
 * @param own The host's own, which come first.
 * @returns Those that were found or, with `isGuess`, those that may have been meant.
 */
export function findPatterns(
  layout: Layout,
  text: string,
  own: readonly Pattern[] = [],
): { patterns: Pattern[]; isGuess: boolean } {
  const sought = tidy(text);
  const named = (name: string): Pattern => fromEntry(layout, name, layout.patterns[name]);
  const found = [...own.filter(({ title }) => holdsSought(title, sought)), ...namesHolding(layout, sought).map(named)];
  return found.length > 0
    ? { patterns: found, isGuess: false }
    : { patterns: namesNear(layout, sought).map(named), isGuess: true };
}

/** The letters whose balls can help with none of these patterns, which are of one kind of bingo. */
export function unusedLetters(patterns: readonly Pattern[]): BingoLetter[] {
  const { letters, free } = layoutOf(patterns[0]);
  const used = patterns.flatMap((pattern) => pattern.shapes).reduce((all, shape) => all | shape, 0) & ~free;
  return letters.filter((_, column) => !squaresOf(used).some((square) => square % letters.length === column));
}

/** The fewest numbers with which a card can show a pattern. Where cards have blanks, patterns are whole rows. */
export function fewestNumbers(pattern: Pattern): number {
  const { free, filledInRow, grid } = layoutOf(pattern);
  return (Math.min(...pattern.shapes.map((shape) => squaresOf(shape & ~free).length)) * filledInRow) / grid.columns;
}
