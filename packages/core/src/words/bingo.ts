/** Balls, cards and patterns. */
export const BINGO = {};
