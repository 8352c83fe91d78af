import { CURRENCY_CODES, type CurrencyCode, KNOWN_CODES } from "./currency.ts";

/** The countries whose currency is not the first in the alphabet to begin with their own code. */
const REGIONS: Partial<Record<CurrencyCode, string>> = {
  EUR: "AD AT AX BE BG BL CY DE EE ES FI FR GF GP GR HR IE IT LT LU LV MC ME MF MQ MT NL PM PT RE SI SK SM VA XK YT",
  USD: "BQ EC SV",
  GBP: "GG IM JE",
  AUD: "KI NR TV",
  NZD: "CK NU",
  CHF: "LI",
  DKK: "FO GL",
  ILS: "PS",
  CLP: "CL",
  CUP: "CU",
  UYU: "UY",
  VES: "VE",
  XAF: "CF CG CM GA GQ TD",
  XCD: "AG AI DM GD KN LC MS VC",
  XCG: "CW SX",
  XOF: "BF BJ CI GW ML NE SN TG",
  XPF: "NC PF WF",
};

/** The part of a language tag that `Intl` is sure to accept. A system's tag can end in anything, as `en-US@posix` does. */
export function localeOfLanguage(tag: string): string {
  return /^[a-z]{2,3}\b(-[a-z]{4}\b)?(-([a-z]{2}|\d{3})\b)?/i.exec(tag)?.[0] ?? "en";
}

/** The currency of a language tag's country, such as `GBP` for `en-GB`. Where there is none, it is `USD`. */
export function currencyOfLanguage(tag: string): CurrencyCode {
  const { region = "US" } = new Intl.Locale(localeOfLanguage(tag)).maximize();
  const shared = CURRENCY_CODES.find((code) => REGIONS[code]?.includes(region));
  return shared ?? [...KNOWN_CODES, ...CURRENCY_CODES].find((code) => code.startsWith(region)) ?? "USD";
}
