import type { Variant } from "@fairdraw/core/bingo/variants";
import type { RoomWords } from "@fairdraw/core/room-words";

/** The words on every card, in the room's language. */
export interface Labels {
  /** Such as `Set FALL26`. */
  set: string;
  card: (id: string) => string;
  book: (book: number) => string;
}

const GAP = {};

/** A message that is formatted once, with a gap that each of thousands of cards fills. */
function stencil(pieces: readonly (string | object)[]): (value: string | number) => string {
  const gap = pieces.indexOf(GAP);
  const [before, after] = [pieces.slice(0, gap).join(""), pieces.slice(gap + 1).join("")];
  return (value) => `${before}${value}${after}`;
}

/** The labels of a set's cards. */
export function labelsOf({ say, pieces }: RoomWords, { noun }: Variant, set: string): Labels {
  return {
    set: say("set-with-code", { set }),
    card: stencil(pieces("card-with-id", { noun, card: GAP })),
    book: stencil(pieces("book-number", { book: GAP })),
  };
}
