/** The deck and poker. */
export const POKER = {};
