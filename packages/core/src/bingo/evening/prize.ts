import { attempt, checkText, tidy } from "../../base/index.ts";
import { type CurrencyCode, checkPayable, formatAmount, looksLikeAmount, parseAmount } from "../../money/index.ts";

/** What a stage is played for: an amount, a few words, or nothing. */
export type Prize = { cents: number } | { words: string } | null;

/**
 * Reads a typed prize: `25`, `$12.50`, `a hamper`, or nothing.
 * @throws {@link InputError} for an amount that is unclear, or that the currency's coins cannot make.
 */
export function parsePrize(text: string, currency: CurrencyCode): Prize {
  const typed = tidy(checkText(text, "A prize", "prize"));
  if (typed === "") return null;
  const amount = attempt(() => parseAmount(typed, currency));
  if (amount.ok) return { cents: checkPayable(amount.value, currency) };
  if (looksLikeAmount(typed)) throw amount.error;
  return { words: typed };
}

/** A prize as the room sees it, and as {@link parsePrize} reads it. No prize is the empty text. */
export function formatPrize(prize: Prize, currency: CurrencyCode): string {
  if (prize === null) return "";
  return "cents" in prize ? formatAmount(prize.cents, currency) : prize.words;
}
