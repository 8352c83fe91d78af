/**
 * The codes of ISO 4217 by their number of decimals. `Intl` has other numbers, which vary between runtimes. Metals and
 * the other codes that have no minor unit are left out. A withdrawn code stays, so that what was saved in it opens.
 */
const CODES_BY_DECIMALS = [
  [0, "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF"],
  [2, "AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BOV BRL BSD BTN BWP BYN BZD"],
  [2, "CAD CDF CHE CHF CHW CNY COP COU CRC CUC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL"],
  [2, "GHS GIP GMD GTQ GYD HKD HNL HRK HTG HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR"],
  [2, "LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MXV MYR MZN NAD NGN NIO NOK NPR NZD PAB"],
  [2, "PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD SHP SLE SLL SOS SRD SSP STN SVC SYP"],
  [2, "SZL THB TJS TMT TOP TRY TTD TWD TZS UAH USD USN UYU UZS VED VES WST XAD XCD XCG YER ZAR ZMW ZWG ZWL"],
  [3, "BHD IQD JOD KWD LYD OMR TND"],
  [4, "CLF UYW"],
] as const;

type Words<Text> = Text extends `${infer First} ${infer Rest}` ? First | Words<Rest> : Text;

/** A currency's code in ISO 4217, such as `MXN`. */
export type CurrencyCode = Words<(typeof CODES_BY_DECIMALS)[number][1]>;

/** Every code, in alphabetical order. */
export function isoCodes(): CurrencyCode[] {
  return CODES_BY_DECIMALS.flatMap(([, codes]) => codes.split(" ") as CurrencyCode[]).sort();
}

/** How many decimals a currency has: 2 for dollars, 0 for yen. */
export function decimalsOf(currency: string): number {
  return CODES_BY_DECIMALS.find(([, codes]) => codes.includes(currency))?.[0] ?? 2;
}
