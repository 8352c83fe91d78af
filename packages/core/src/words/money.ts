/** Amounts, the money bag and the cash box. */
export const MONEY = {};
