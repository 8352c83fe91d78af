export { CURRENCIES, CURRENCY_CODES, type Currency, type CurrencyCode, parseCurrency } from "./currency.ts";
export { BillDenomination, CoinDenomination } from "./denominations.ts";
export { formatAmount, plainAmount } from "./format-amount.ts";
export { Bill, Coin, describePiece, Money, type Piece } from "./money.ts";
export { BAG_COINS, type CoinCounts, MoneyBag, parseCoinCounts } from "./money-bag.ts";
export { parseAmount } from "./parse-amount.ts";
export { AMOUNT_IN_CENTS, checkPayable, splitAmount, WAYS } from "./split-amount.ts";
