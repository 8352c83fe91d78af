import { InputError, parseWholeNumber, range, tidy } from "../../base/index.ts";
import { quote } from "../../words/index.ts";

/** The two kinds of bingo, by how many balls they have. */
export type BallCount = 75 | 90;

/** The heading of a column in 75-ball bingo. */
export type BingoLetter = "B" | "I" | "N" | "G" | "O";

/** The headings, from left to right. */
export const LETTERS: readonly BingoLetter[] = ["B", "I", "N", "G", "O"];

/** The numbers under each letter. */
export const LETTER_COLUMNS: readonly (readonly number[])[] = LETTERS.map((_, i) => range(15 * i + 1, 15 * i + 15));

/**
 * Checks the kind of bingo that a program asked for.
 * @throws {@link InputError} unless it is 75 or 90.
 */
export function checkBallCount(balls: number): BallCount {
  if (balls === 75 || balls === 90) return balls;
  throw new InputError(`Bingo is played with 75 or 90 balls, not ${quote(String(balls))}.`, "balls");
}

/**
 * Reads a typed kind of bingo.
 * @throws {@link InputError} unless it is 75 or 90.
 */
export function parseBallCount(text: string): BallCount {
  const answer = tidy(text);
  if (answer === "75" || answer === "90") return checkBallCount(Number(answer));
  throw new InputError(`Bingo is played with 75 or 90 balls, not ${quote(answer)}.`, "balls");
}

/** The letter of a ball, or `null` in 90-ball bingo, which has none. */
export function letterOf(ball: number, balls: BallCount): BingoLetter | null {
  return balls === 75 ? LETTERS[Math.floor((ball - 1) / 15)] : null;
}

/** A ball as it is called: `B-7`, or just `7` in 90-ball bingo. */
export function formatBall(ball: number, balls: BallCount): string {
  const letter = letterOf(ball, balls);
  return letter ? `${letter}-${ball}` : String(ball);
}

/**
 * Reads one typed ball, such as `27`, `I27`, `i 27` or `I-27`.
 * @throws {@link InputError} if there is no such ball, or its letter is wrong.
 */
export function parseBall(text: string, balls: BallCount): number {
  const answer = tidy(text);
  const [, letter, digits = answer] = /^([bingo]) ?[-–]? ?(\d+)$/i.exec(answer) ?? [];
  const ball = parseWholeNumber(digits, { name: "A ball", min: 1, max: balls, field: "ball" });
  if (letter && letter.toUpperCase() !== letterOf(ball, balls)) {
    const cause = balls === 75 ? `${ball} is under ${letterOf(ball, balls)}` : "90-ball bingo has no letters";
    throw new InputError(`${quote(answer)} is not a ball: ${cause}.`, "ball");
  }
  return ball;
}

/**
 * Reads a list of balls with spaces, commas or semicolons between them. It may be empty.
 * @throws {@link InputError} if one is impossible, mislettered or repeated.
 */
export function parseBalls(text: string, balls: BallCount): number[] {
  const tokens = tidy(text).replace(/\b([bingo]) ?[-–]? ?(?=\d)/gi, "$1");
  const read = new Set<number>();
  for (const token of tokens.match(/[^ ,;]+/g) ?? []) {
    const ball = parseBall(token, balls);
    if (read.has(ball)) throw new InputError(`${formatBall(ball, balls)} is in the list twice. Give it once.`, "ball");
    read.add(ball);
  }
  return [...read];
}
