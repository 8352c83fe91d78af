import { checkWholeNumber, InputError, parseWholeNumber, tidy, type WholeNumberRule } from "../../base/index.ts";
import { say } from "../../words/index.ts";
import type { BingoLetter, Variant } from "./variant.ts";

function ballRule({ balls }: Variant): WholeNumberRule {
  return { name: "A ball", min: 1, max: balls, field: "ball" };
}

/** @throws {@link InputError} unless this kind of bingo has the ball. */
export function checkBall(ball: number, variant: Variant): number {
  return checkWholeNumber(ball, ballRule(variant));
}

/** The letter of a ball's column, or `null` in a kind of bingo that has none. */
export function letterOf(ball: number, { letters, columns }: Variant): BingoLetter | null {
  return letters.find((_, column) => columns[column].includes(ball)) ?? null;
}

/**
 * Reads one typed ball, such as `27`, `I27`, `i 27` or `I-27`.
 * @throws {@link InputError} if there is no such ball, or its letter is wrong.
 */
export function parseBall(text: string, variant: Variant): number {
  const typed = tidy(text);
  const [, given, digits = typed] = /^([bingo]) ?[-–]? ?(\d+)$/i.exec(typed) ?? [];
  const ball = parseWholeNumber(digits, ballRule(variant));
  if (!given || given.toUpperCase() === letterOf(ball, variant)) return ball;
  throw new InputError(
    { code: "wrong-letter", typed, ball, letter: letterOf(ball, variant), balls: variant.balls },
    "ball",
  );
}

/**
 * Reads a list of balls with spaces, commas or semicolons between them. It may be empty.
 * @throws {@link InputError} if one is impossible, mislettered or repeated.
 */
export function parseBalls(text: string, variant: Variant): number[] {
  const tokens = tidy(text).replace(/\b([bingo]) ?[-–]? ?(?=\d)/gi, "$1");
  const read = new Set<number>();
  for (const token of tokens.match(/[^ ,;]+/g) ?? []) {
    const ball = parseBall(token, variant);
    if (read.has(ball)) throw new InputError({ code: "ball-listed-twice", ball: variant.nameOf(ball) }, "ball");
    read.add(ball);
  }
  return [...read];
}

/** How a ball is said. */
export interface CallStyle {
  /** Says the digits first, so that fourteen is not heard as forty. */
  spellDigits?: boolean;
  /** Says the nickname first, if it has one. */
  nicknames?: boolean;
}

/** The words that call a ball, such as `N, four and two, forty-two`. */
export function spokenCall(ball: number, variant: Variant, { spellDigits = false, nicknames }: CallStyle = {}): string {
  const nickname = nicknames ? variant.nicknames.at(ball - 1) : undefined;
  return say({ code: "call-aloud", ball, nickname, letter: letterOf(ball, variant), spellDigits });
}
