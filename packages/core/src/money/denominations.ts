/** The coins of Count Heads, each with its value in cents. */
export enum CoinDenomination {
  PENNY = 1,
  NICKEL = 5,
  DIME = 10,
  QUARTER = 25,
}

/** The bills of Count Heads, each with its value in dollars. */
export enum BillDenomination {
  WASHINGTON = 1,
  JEFFERSON = 2,
  LINCOLN = 5,
  HAMILTON = 10,
  JACKSON = 20,
  GRANT = 50,
  FRANKLIN = 100,
}
