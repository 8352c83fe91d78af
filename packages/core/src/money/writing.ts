import { aboutCurrency, type CurrencyCode } from "./currency.ts";

/*
 * How people write each currency. The tables are fixed, and not asked of `Intl`: accounts are saved as they were typed,
 * and must read the same everywhere.
 */

/** Each symbol in lower case, followed by the currencies that use it. */
const SYMBOLS: readonly string[] = [
  "$ ARS AUD BBD BMD BND BSD BZD CAD CLP COP CUC CUP DOP FJD GYD HKD JMD KYD LRD MXN NAD NZD SBD SGD SRD TTD TWD",
  "$ USD UYU XCD; £ EGP FKP GBP GIP SHP SSP SYP; ¥ CNY JPY; ₩ KPW KRW; kr DKK ISK NOK SEK; rs LKR MUR NPR PKR",
  "€ EUR; \u060b AFN; ֏ AMD; ₼ AZN; ৳ BDT; ₡ CRC; ₾ GEL; ₪ ILS; ₹ INR; \u20c0 KGS; ៛ KHR; ₸ KZT; ₭ LAK; ₮ MNT; ₦ NGN",
  "₱ PHP; ₲ PYG; ₽ RUB; ฿ THB; ₺ TRY; ₴ UAH; ₫ VND; r$ BRL; c$ NIO; t$ TOP; nt$ TWD; e£ EGP; l£ LBP; gh₵ GHS",
  "kz AOA; km BAM; bs BOB; p BWP; kč CZK; fg GNF; q GTQ; l HNL; kn HRK; ft HUF; rp IDR; ksh KES; cf KMF; ar MGA",
  "k MMK; rm MYR; zł PLN; lei RON; rf RWF; db STN; fcfa XAF XOF; cfpf XPF; cg XCG; r ZAR; zk ZMW",
].flatMap((line) => line.split("; "));

const WITH_A_POINT = "AUD CAD CHF CNY GBP HKD ILS INR KES MXN MYR NGN NZD PHP PKR SGD THB TWD USD";
const WITH_A_COMMA = "ARS BRL COP CZK DKK HUF IDR NOK PLN RON RSD RUB SEK TRY UAH";
const IN_LAKHS = "BDT BTN INR LKR NPR PKR";

/** Whether a sign in lower case stands for whole units of a currency. */
export function isSignOf(sign: string, code: CurrencyCode): boolean {
  if (sign === code.toLowerCase() || aboutCurrency(code).signs.includes(sign)) return true;
  return SYMBOLS.some((entry) => entry.startsWith(`${sign} `) && entry.includes(code));
}

/** The decimal mark of a currency's users; `null` if they write both, or if that is not known. */
export function decimalMarkOf(code: CurrencyCode): "." | "," | null {
  return WITH_A_POINT.includes(code) ? "." : WITH_A_COMMA.includes(code) ? "," : null;
}

/** Whether a currency's users group digits as in `1,23,456`. */
export function isCountedInLakhs(code: CurrencyCode): boolean {
  return IN_LAKHS.includes(code);
}
