import { InputError } from "../input/index.ts";
import type { BingoCard } from "./card-set.ts";
import { CARD_SIZE, type Pattern } from "./pattern.ts";
import { type Shape, squaresOf } from "./shape.ts";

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

function resultsByShape(card: BingoCard, pattern: Pattern, calls: readonly number[]): CardResult[] {
  if (card.rows.length !== CARD_SIZE[pattern.balls].rows) {
    throw new InputError(`${pattern.title} is a ${pattern.balls}-ball pattern, and this card is of the other kind.`);
  }
  const numbers = card.rows.flat();
  const callOf = new Map(calls.map((ball, place) => [ball, place + 1]));
  return pattern.shapes.map((shape: Shape) => {
    const squares = squaresOf(shape);
    const needed = squares.flatMap((square) => numbers[square] ?? []);
    const missing = needed.filter((number) => !callOf.has(number)).sort((a, b) => a - b);
    const wins = missing.length === 0;
    const completedOnCall = wins ? Math.max(...needed.map((number) => callOf.get(number) ?? 0)) : null;
    return { wins, completedOnCall, missing, squares };
  });
}

/**
 * Checks a card against the balls called so far, as `fairdraw bingo check` does.
 * @throws `RangeError` if the card and the pattern are for different kinds of bingo.
 * @example
 * checkCard(bingoCard("FALL26", 417), parsePattern("line"), [8, 17, 54]).missing; // [67]
 */
export function checkCard(card: BingoCard, pattern: Pattern, calls: readonly number[]): CardResult {
  const nearestFirst = (a: CardResult, b: CardResult): number =>
    a.missing.length - b.missing.length || (a.completedOnCall ?? 0) - (b.completedOnCall ?? 0);
  return resultsByShape(card, pattern, calls).sort(nearestFirst)[0];
}

/** A win of this card that the latest ball completed, if there is one. Halls that refuse late claims ask for it. */
export function winOnLatestBall(card: BingoCard, pattern: Pattern, calls: readonly number[]): CardResult | undefined {
  return resultsByShape(card, pattern, calls).find((result) => result.completedOnCall === calls.length);
}
