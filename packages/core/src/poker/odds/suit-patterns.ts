import { BOARD_SIZE, FACES, FLOP_SIZE, sizeOf } from "../index.ts";
import { facesInSuit } from "./count-boards.ts";
import type { HandGroup, SuitedHolding } from "./hand-groups.ts";
import type { Table } from "./table.ts";

/** Which cards the players hold in one suit, and the weight of the deals in which they do. */
export interface Pattern {
  suit: number;
  /** By seat: the faces held in the suit. */
  held: Uint16Array;
  weight: number;
}

/** The suits that can still make a flush, each with the first suit that the board and the dead cards leave just like it. */
function flushSuits({ board, dead }: Table): { suit: number; twin: number }[] {
  const seen = [0, 1, 2, 3].map((suit) => (facesInSuit(board, suit) << FACES) | facesInSuit(dead, suit));
  return seen
    .map((faces, suit) => ({ suit, twin: seen.indexOf(faces) }))
    .filter(({ suit }) => sizeOf(facesInSuit(board, suit)) + BOARD_SIZE - board.length >= FLOP_SIZE);
}

/** Makes a function that deals a match-up in every way. It gives the weight of those deals, and their patterns by a key. */
export function patternFinder(table: Table): (groups: readonly HandGroup[]) => [number, Map<number, Pattern>] {
  const suits = flushSuits(table);
  const radix = 1 << table.holeSize;
  const dealt: SuitedHolding[] = [];
  const holdings: SuitedHolding[][] = [];
  let patterns: Map<number, Pattern>;

  function notePatterns(weight: number): void {
    for (let at = 0; at < suits.length; at++) {
      const { suit, twin } = suits[at];
      let key = twin;
      for (let seat = 0; seat < dealt.length; seat++) key = key * radix + dealt[seat].codes[suit];
      (patterns.get(key) ?? addPattern(key, suit)).weight += weight;
    }
  }

  function addPattern(key: number, suit: number): Pattern {
    const pattern = { suit, held: new Uint16Array(dealt.length), weight: 0 };
    for (let seat = 0; seat < dealt.length; seat++) pattern.held[seat] = dealt[seat].inSuit[suit];
    patterns.set(key, pattern);
    return pattern;
  }

  /** `low` and `high` are the cards that are taken, two suits in each. */
  function deal(seat: number, low: number, high: number, weight: number): number {
    if (seat === holdings.length) {
      notePatterns(weight);
      return weight;
    }
    let total = 0;
    for (let at = 0; at < holdings[seat].length; at++) {
      const holding = holdings[seat][at];
      const ownLow = holding.inSuit[0] | (holding.inSuit[1] << 13);
      const ownHigh = holding.inSuit[2] | (holding.inSuit[3] << 13);
      if ((ownLow & low) !== 0 || (ownHigh & high) !== 0) continue;
      dealt[seat] = holding;
      total += deal(seat + 1, low | ownLow, high | ownHigh, weight * holding.weight);
    }
    return total;
  }

  return (groups) => {
    for (let seat = 0; seat < groups.length; seat++) holdings[seat] = groups[seat].holdings();
    patterns = new Map();
    return [deal(0, 0, 0, 1), patterns];
  };
}
