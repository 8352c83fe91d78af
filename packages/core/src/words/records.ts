/** Saved games, links and proofs. */
export const RECORDS = {};
