export { fewestOf, searchMostPayable } from "./change-search.ts";
export {
  aboutCurrency,
  CURRENCY_CODES,
  type CurrencyCode,
  denominationsOf,
  KNOWN_CODES,
  nameOfCurrency,
  notesOf,
  parseCurrency,
  unitOfCurrency,
} from "./currency.ts";
export { BillDenomination, CoinDenomination } from "./denominations.ts";
export { fewestPieces } from "./fewest-pieces.ts";
export { formatAmount, plainAmount } from "./format-amount.ts";
export { currencyOfLanguage, localeOfLanguage } from "./language.ts";
export { Bill, Coin, Money, type Piece } from "./money.ts";
export { BAG_COINS, type CoinCounts, centsIn, MoneyBag, parseCoinCounts } from "./money-bag.ts";
export { checkOwnPieces, parseOwnPieces, readOwnPieces } from "./own-pieces.ts";
export { looksLikeAmount, parseAmount } from "./parse-amount.ts";
export { type Pieces, type Pile, piecesFrom, pilesOf, totalOf, without } from "./pieces.ts";
export {
  checkPercent,
  checkShares,
  formatPrize,
  isUnpriced,
  type Prize,
  parsePrize,
  parseShare,
  percentOf,
  priced,
  type Rounding,
  typedPrize,
  usualRounding,
} from "./prize.ts";
export { amountOrNull, countOrNull, salesOf } from "./sales.ts";
export { AMOUNT_IN_CENTS, checkPayable, parseShares, splitAmount } from "./split-amount.ts";
export {
  actOnBags,
  BAG_NAMES,
  type BagAction,
  type BagName,
  EMPTY_BAGS,
  oneCoin,
  otherBag,
  priceHint,
  type TwoBags,
} from "./two-bags.ts";
