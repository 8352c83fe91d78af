import {
  checkWholeNumber,
  InputError,
  parseWholeNumber,
  range,
  tidy,
  tidyItem,
  type WholeNumberRule,
} from "../../base/index.ts";
import { say, type Tell } from "../../words/index.ts";
import type { BingoLetter, Variant } from "./variant.ts";

type Items = Pick<Variant, "count" | "showsText">;

function ballRule({ count, showsText }: Items): WholeNumberRule {
  return { name: showsText ? "An item's number" : "A ball", min: 1, max: count, field: "ball" };
}

/** @throws {@link InputError} unless this kind of bingo has the ball. */
export function checkBall(ball: number, variant: Items): number {
  return checkWholeNumber(ball, ballRule(variant));
}

/** The letter of a ball's column, or `null` in a kind of bingo that has none. */
export function letterOf(ball: number, { letters, columns }: Variant): BingoLetter | null {
  return letters.find((_, column) => columns[column].includes(ball)) ?? null;
}

function parseNumbered(text: string, variant: Variant): number {
  const typed = tidy(text);
  const [, given, digits = typed] = /^([bingo]) ?[-–]? ?(\d+)$/i.exec(typed) ?? [];
  const ball = parseWholeNumber(digits, ballRule(variant));
  if (!given || given.toUpperCase() === letterOf(ball, variant)) return ball;
  throw new InputError(
    { code: "wrong-letter", typed, ball, letter: letterOf(ball, variant), kind: variant.adjective },
    "ball",
  );
}

/** The items of a list that a text names: by its very letters, or else in any case. */
function itemsNamed(typed: string, { count, nameOf }: Variant): number[] {
  const alike = range(1, count).filter((item) => nameOf(item).toLowerCase() === typed.toLowerCase());
  const exact = alike.filter((item) => nameOf(item) === typed);
  return exact.length > 0 ? exact : alike;
}

function parseNamed(text: string, variant: Variant): number {
  const typed = tidyItem(text);
  const items = itemsNamed(typed, variant);
  if (items.length === 1) return items[0];
  if (items.length > 1) throw new InputError({ code: "item-unclear", typed, texts: items.map(variant.nameOf) }, "ball");
  // Where squares are numbers themselves, a bare one that is not among them is a slip.
  const hasNumbers = range(1, variant.count).some((item) => /^\d+$/.test(variant.nameOf(item)));
  const [, digits] = (hasNumbers ? /^#(\d+)$/ : /^#?(\d+)$/).exec(typed) ?? [];
  if (digits) return parseWholeNumber(digits, ballRule(variant));
  throw new InputError({ code: "no-such-item", typed }, "ball");
}

/**
 * Reads one typed ball, such as `27`, `I27`, `i 27` or `I-27`. A list's item is typed as its text, or as `#27`.
 * @throws {@link InputError} if there is no such ball, or its letter is wrong.
 */
export function parseBall(text: string, variant: Variant): number {
  return variant.showsText ? parseNamed(text, variant) : parseNumbered(text, variant);
}

function eachOnce(balls: number[], { nameOf }: Variant): number[] {
  const twice = balls.find((ball, place) => balls.indexOf(ball) < place);
  if (twice === undefined) return balls;
  throw new InputError({ code: "ball-listed-twice", ball: nameOf(twice) }, "ball");
}

/**
 * Reads balls, or a list's item numbers, with spaces, commas or semicolons between them. There may be none.
 * @throws {@link InputError} if one is impossible, mislettered or repeated.
 */
export function parseItemNumbers(text: string, variant: Variant): number[] {
  const tokens =
    tidy(text)
      .replace(/\b([bingo]) ?[-–]? ?(?=\d)/gi, "$1")
      .match(/[^ ,;]+/g) ?? [];
  return eachOnce(
    tokens.map((token) => parseNumbered(token, variant)),
    variant,
  );
}

/**
 * Reads what a player reads back. A list's items have semicolons between them, or else commas, or else spaces.
 * @throws {@link InputError} if one is impossible, mislettered or repeated.
 */
export function parseBalls(text: string, variant: Variant): number[] {
  if (!variant.showsText) return parseItemNumbers(text, variant);
  const typed = tidyItem(text);
  const separator = [";", ","].find((it) => typed.includes(it)) ?? " ";
  const parts = itemsNamed(typed, variant).length > 0 ? [typed] : typed.split(separator).filter(tidyItem);
  return eachOnce(
    parts.map((part) => parseNamed(part, variant)),
    variant,
  );
}

/** How a ball is said. */
export interface CallStyle {
  /** Says the digits first, so that fourteen is not heard as forty. */
  spellDigits?: boolean;
  /** Says the nickname first, if it has one. They are English alone. */
  nicknames?: boolean;
}

/** The words that call a ball, such as `N, four and two, forty-two`. */
export function spokenCall(
  ball: number,
  variant: Variant,
  { spellDigits = false, nicknames }: CallStyle = {},
  tell: Tell = say,
): string {
  if (variant.showsText) return variant.nameOf(ball);
  const nickname = nicknames ? variant.nicknames.at(ball - 1) : undefined;
  const colour = variant.colours.find((_, column) => variant.columns[column].includes(ball));
  const [tens, units] = [Math.floor(ball / 10), ball % 10];
  return tell({
    code: "call-aloud",
    ball,
    tens,
    units,
    nickname,
    letter: colour ?? letterOf(ball, variant),
    spellDigits,
  });
}
