import { type CurrencyCode, currencyOfLanguage } from "@fairdraw/core/money";

/** The currency that goes with the browser's language. Ask only once the page is live. */
export function usualCurrency(): CurrencyCode {
  return currencyOfLanguage(navigator.language);
}
