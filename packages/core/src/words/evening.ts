/** An evening of bingo. */
export const EVENING = {};
