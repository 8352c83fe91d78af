/** The fairness lab. */
export const AUDIT = {};
