/** `word 1`, `word 2` and so on. */
export const words = (count) => Array.from({ length: count }, (_, place) => `word ${place + 1}`);

/** One grey pixel. */
export const PICTURE =
  "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==";
