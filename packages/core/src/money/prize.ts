import { attempt, checkText, InputError, sum, tidy } from "../base/index.ts";
import { say, type Tell } from "../words/index.ts";
import type { CurrencyCode } from "./currency.ts";
import { formatAmount, plainAmount } from "./format-amount.ts";
import { looksLikeAmount, parseAmount } from "./parse-amount.ts";
import { checkPayable, smallestCoinOf } from "./split-amount.ts";

/**
 * What is played for: an amount, a few words, or nothing. An amount with a `percent` is that share of the takings, as
 * last worked out.
 */
export type Prize = { cents: number; percent?: number } | { words: string } | null;

/** How a share of the takings becomes an amount. */
export interface Rounding {
  /** To a multiple of so many minor units. */
  step: number;
  way: "down" | "nearest" | "up";
}

const HALF = /^(50 ?[-/:–] ?50|fifty[- ]fifty|half)$/i;
const PERCENT = /^([-−]?\d*[.,]?\d+) ?(?:%|per ?cent)$/i;
const OF_THE_TAKINGS = / of (the )?(takings|pot|sales)$/i;

/** @throws {@link InputError} unless it is above 0, at most 100, and has at most two decimals. */
export function checkPercent(percent: number): number {
  if (percent > 0 && percent <= 100 && Number(percent.toFixed(2)) === percent) return percent;
  throw new InputError({ code: "bad-share", percent }, "prize");
}

/**
 * Reads a prize such as `50%` or `50/50`, which starts as an amount of 0.
 * @returns `null` if the text is no share.
 * @throws {@link InputError} for a share that is unclear or over 100%.
 */
export function parseShare(text: string): Prize {
  const typed = tidy(text).replace(OF_THE_TAKINGS, "");
  const percent = HALF.test(typed) ? "50" : PERCENT.exec(typed)?.[1];
  if (percent) return { cents: 0, percent: checkPercent(Number(percent.replace(",", ".").replace("−", "-"))) };
  if (/^\d+ ?\/ ?\d+$/.test(typed)) throw new InputError({ code: "unclear-share", typed }, "prize");
  return null;
}

/**
 * Reads a typed prize: `25`, `$12.50`, `50%`, `50/50`, `a hamper`, or nothing.
 * @throws {@link InputError} for an amount that is unclear or that coins cannot make, and a share over 100%.
 */
export function parsePrize(text: string, currency: CurrencyCode): Prize {
  const typed = tidy(checkText(text, "A prize", "prize"));
  if (typed === "") return null;
  const share = parseShare(typed);
  if (share) return share;
  const amount = attempt(() => parseAmount(typed, currency));
  if (amount.ok) return { cents: checkPayable(amount.value, currency) };
  if (looksLikeAmount(typed, currency)) throw amount.error;
  return { words: typed };
}

/** The percentage of the takings that a prize is; `undefined` if it is no share. */
export function percentOf(prize: Prize): number | undefined {
  return prize && "cents" in prize ? prize.percent : undefined;
}

/** Whether a prize is a share that comes to nothing so far. */
export function isUnpriced(prize: Prize): boolean {
  return prize !== null && "cents" in prize && prize.cents === 0 && prize.percent !== undefined;
}

/** A prize as the room sees it. No prize is the empty text, and a share of no takings yet is its percentage. */
export function formatPrize(prize: Prize, currency: CurrencyCode, locale: string = "en", tell: Tell = say): string {
  if (prize === null) return "";
  if ("words" in prize) return prize.words;
  const { cents, percent } = prize;
  return percent && cents === 0 ? tell({ code: "share-of-takings", percent }) : formatAmount(cents, currency, locale);
}

/** A prize as a field holds it, and {@link parsePrize} reads it. An amount has no sign, so it survives a change of currency. */
export function typedPrize(prize: Prize, currency: CurrencyCode): string {
  if (prize === null || "words" in prize) return formatPrize(prize, currency);
  return prize.percent ? `${prize.percent}%` : plainAmount(prize.cents, currency);
}

/** @throws {@link InputError} if the shares among some prizes come to more than the whole. */
export function checkShares(prizes: readonly Prize[], field: string): void {
  const percent = sum(prizes.map((prize) => Math.round(100 * (percentOf(prize) ?? 0)))) / 100;
  if (percent > 100) throw new InputError({ code: "shares-over-whole", percent }, field);
}

/** Down to the smallest coin, so that an odd cent is raised. */
export function usualRounding(currency: CurrencyCode): Rounding {
  return { step: smallestCoinOf(currency), way: "down" };
}

/** A prize with its amount worked out from the takings, if it is a share of them. */
export function priced(prize: Prize, takings: number, { step, way }: Rounding): Prize {
  const percent = percentOf(prize);
  if (!percent) return prize;
  const [exact, unit] = [BigInt(takings) * BigInt(Math.round(100 * percent)), 10_000n * BigInt(step)];
  const added = { down: 0n, nearest: unit / 2n, up: unit - 1n }[way];
  return { cents: Number((exact + added) / unit) * step, percent };
}
