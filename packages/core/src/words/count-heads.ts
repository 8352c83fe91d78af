/** Count Heads. */
export const COUNT_HEADS = {};
