import type { BallCount } from "./balls.ts";

/** What a player holds: a `card` in 75-ball bingo and a `ticket` in 90-ball bingo. */
export function cardNoun(balls: BallCount): "card" | "ticket" {
  return balls === 75 ? "card" : "ticket";
}

/** The same word with a capital, as it stands before an id on paper, on a phone and in a verdict. */
export function cardHeading(balls: BallCount): "Card" | "Ticket" {
  return balls === 75 ? "Card" : "Ticket";
}
