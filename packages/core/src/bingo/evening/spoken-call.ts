import { type BallCount, letterOf } from "../cards/index.ts";
import { NICKNAMES } from "./nicknames.ts";

/** How a ball is said. */
export interface CallStyle {
  /** Says the digits first, so that fourteen is not heard as forty. */
  spellDigits?: boolean;
  /** Says the nickname first, in 90-ball bingo. */
  nicknames?: boolean;
}

const UNITS = "zero one two three four five six seven eight nine".split(" ");
const TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

function inWords(tens: number, units: number): string {
  if (tens < 2) return (tens === 0 ? UNITS : TEENS)[units];
  return TENS[tens - 2] + (units === 0 ? "" : `-${UNITS[units]}`);
}

/** A ball's nickname, or `null` in 75-ball bingo, which has none. */
export function nicknameOf(ball: number, balls: BallCount): string | null {
  return balls === 90 ? NICKNAMES[ball - 1] : null;
}

/** The words that call a ball, such as `N, four and two, forty-two`. */
export function spokenCall(ball: number, balls: BallCount, { spellDigits, nicknames }: CallStyle = {}): string {
  const [tens, units] = [Math.floor(ball / 10), ball % 10];
  const digits = tens === 0 ? "on its own" : `${UNITS[tens]} and ${UNITS[units]}`;
  const parts = [
    nicknames && nicknameOf(ball, balls),
    letterOf(ball, balls),
    spellDigits && digits,
    inWords(tens, units),
  ];
  return parts.filter(Boolean).join(", ");
}
