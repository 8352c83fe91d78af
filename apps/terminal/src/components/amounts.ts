import { type CurrencyCode, formatAmount } from "@fairdraw/core/money";

let locale: string | undefined;

/** Whose way of writing amounts a screen follows. Plain lines and files are always in English. */
export function readerLocale(): string {
  locale ??= new Intl.NumberFormat().resolvedOptions().locale;
  return locale;
}

/** An amount on a screen, in the reader's way. A field holds `plainAmount` instead. */
export function showAmount(cents: number, currency: CurrencyCode): string {
  return formatAmount(cents, currency, readerLocale());
}
