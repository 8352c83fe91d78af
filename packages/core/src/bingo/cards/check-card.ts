import { checkCall, InputError, LIMITS } from "../../base/index.ts";
import { checkBall, layoutOf, type Shape, squaresOf } from "../variants/index.ts";
import type { BingoCard } from "./card-set.ts";
import type { Pattern } from "./pattern.ts";

/** How a card stands against a pattern. */
export interface CardResult {
  wins: boolean;
  /** The call, counted from 1, on which the card first showed the pattern; `null` if it does not. */
  completedOnCall: number | null;
  /** A shortest list of numbers that would make it win, ascending. */
  missing: number[];
  /** The squares of the shape that won or is nearest, each as `row × columns + column`. */
  squares: number[];
}

/** The card's numbers, and for each square the call that covered it: 0 if it is free or blank, and `Infinity` if none has. */
interface Daubed {
  numbers: (number | null)[];
  coveredOn: number[];
}

function daub(card: BingoCard, pattern: Pattern, calls: readonly number[]): Daubed {
  const { grid, adjective } = layoutOf(pattern);
  if (card.rows.length !== grid.rows || card.rows[0].length !== grid.columns) {
    throw new InputError({ code: "pattern-of-another-kind", title: pattern.title, kind: adjective });
  }
  // A pattern knows a list's grid, but not its length.
  const items = { count: pattern.grid ? LIMITS.listItems : pattern.balls, showsText: pattern.grid !== undefined };
  const callOf = new Map<number | null, number>([[null, 0]]);
  for (const ball of calls) {
    if (callOf.has(checkBall(ball, items))) throw new InputError({ code: "ball-called-twice", ball }, "ball");
    callOf.set(ball, callOf.size);
  }
  const numbers = card.rows.flat();
  return { numbers, coveredOn: numbers.map((number) => callOf.get(number) ?? Number.POSITIVE_INFINITY) };
}

/** How many squares of a shape are open, and the latest call among the rest. */
function progress({ coveredOn }: Daubed, shape: Shape): { open: number; latest: number } {
  let [open, latest] = [0, 0];
  for (let square = 0; square < coveredOn.length; square++) {
    if (((shape >>> square) & 1) === 0) continue;
    if (coveredOn[square] === Number.POSITIVE_INFINITY) open++;
    else latest = Math.max(latest, coveredOn[square]);
  }
  return { open, latest };
}

function resultOf(daubed: Daubed, shape: Shape): CardResult {
  const { open, latest } = progress(daubed, shape);
  const squares = squaresOf(shape);
  const missing = squares
    .filter((square) => daubed.coveredOn[square] === Number.POSITIVE_INFINITY)
    .map((square) => daubed.numbers[square] as number)
    .sort((a, b) => a - b);
  return { wins: open === 0, completedOnCall: open === 0 ? latest : null, missing, squares };
}

/**
 * Checks a card against the balls called so far, as `fairdraw bingo check` does.
 * @throws `RangeError` for an impossible or repeated ball, or if the card and the pattern are for different kinds of bingo.
 * @example
 * checkCard(bingoCard("FALL26", 417), parsePattern("line"), [8, 17, 54]).missing; // [67]
 */
export function checkCard(card: BingoCard, pattern: Pattern, calls: readonly number[]): CardResult {
  checkCall("checkCard", card, pattern, calls);
  const daubed = daub(card, pattern, calls);
  // Any complete shape comes before any open one, and the first to be completed before the others.
  const distances = pattern.shapes.map((shape) => {
    const { open, latest } = progress(daubed, shape);
    return open === 0 ? latest : calls.length + open;
  });
  return resultOf(daubed, pattern.shapes[distances.indexOf(Math.min(...distances))]);
}

/** A win of this card that the latest ball completed, if there is one. Halls that refuse late claims ask for it. */
export function winOnLatestBall(card: BingoCard, pattern: Pattern, calls: readonly number[]): CardResult | undefined {
  const daubed = daub(card, pattern, calls);
  const shape = pattern.shapes.find((candidate) => {
    const { open, latest } = progress(daubed, candidate);
    return open === 0 && latest === calls.length;
  });
  return shape === undefined ? undefined : resultOf(daubed, shape);
}

/** The numbers in the shape that won; none if the card does not win. */
export function winningNumbers(card: BingoCard, { wins, squares }: CardResult): number[] {
  const numbers = card.rows.flat();
  return wins ? squares.flatMap((square) => numbers[square] ?? []) : [];
}
