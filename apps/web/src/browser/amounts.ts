import { type CurrencyCode, formatAmount, formatPrize, localeOfLanguage, type Prize } from "@fairdraw/core/money";
import { useSyncExternalStore } from "react";

/** Whose way of writing amounts a page follows. Ask only once the page is live, or else through {@link useLocale}. */
export function readerLocale(): string {
  return localeOfLanguage(navigator.language);
}

/** The reader's locale, and English on the server and until the page is live. */
export function useLocale(): string {
  return useSyncExternalStore(
    () => () => {},
    readerLocale,
    () => "en",
  );
}

/** An amount on a live page, in the reader's way. A field holds `plainAmount` instead, and a file is in English. */
export function showAmount(cents: number, currency: CurrencyCode): string {
  return formatAmount(cents, currency, readerLocale());
}

/** As {@link showAmount}, for a prize. */
export function showPrize(prize: Prize, currency: CurrencyCode): string {
  return formatPrize(prize, currency, readerLocale());
}
