import { choose, sum } from "../base/index.ts";
import type { Card } from "./deck/index.ts";
import { FACES, type FaceSet, sizeOf } from "./face-sets.ts";
import { BOARD_SIZE, type KnownCards, unseenCards } from "./known-cards.ts";
import { FACE_WEIGHTS, sevenCardTables } from "./rank-tables.ts";
import { emptyTally, type Tally, winnersOf } from "./tally.ts";

// Exact odds for known hands, without visiting each board. Suits matter only in a flush. So the boards are first
// counted by their faces alone, and then the few groups of boards on which someone has a flush are judged again.

/** A choice of faces for some cards to come. */
interface Draw {
  /** The sum of the faces' weights. */
  weight: number;
  /** How many sets of cards have just these faces. */
  ways: number;
  faces: FaceSet;
}

/** Every choice of faces for `count` cards out of `cards`. */
function listDraws(cards: readonly Card[], count: number): Draw[] {
  const stock = new Int32Array(FACES);
  for (const { face } of cards) stock[face]++;
  const draws: Draw[] = [];
  function add(left: number, from: number, weight: number, ways: number, faces: FaceSet): void {
    if (left === 0) {
      draws.push({ weight, ways, faces });
      return;
    }
    for (let face = from; face < FACES; face++) {
      for (let copies = 1; copies <= left && copies <= stock[face]; copies++) {
        const total = weight + copies * FACE_WEIGHTS[face];
        add(left - copies, face + 1, total, ways * choose(stock[face], copies), faces | (1 << face));
      }
    }
  }
  add(count, 0, 0, 1, 0);
  return draws;
}

/**
 * Counts boards as if there were no flushes.
 * @param weights For each player, the sum of the weights of their own faces and the board's.
 */
function countByFaces(tally: Tally, weights: Int32Array, draws: readonly Draw[]): void {
  const { unsuitedRank } = sevenCardTables();
  const ranks = new Int32Array(weights.length);
  for (const { weight, ways } of draws) {
    for (let seat = 0; seat < ranks.length; seat++) ranks[seat] = unsuitedRank(weights[seat] + weight);
    tally[winnersOf(ranks)] += ways;
  }
}

/**
 * Moves boards from the winners by faces to the true winners.
 * @param inSuit Each player's known faces in one suit.
 * @param suitedDraws The cards to come in that suit, and `otherDraws` the rest.
 */
function correctForFlushes(
  tally: Tally,
  weights: Int32Array,
  inSuit: readonly FaceSet[],
  suitedDraws: readonly Draw[],
  otherDraws: readonly Draw[],
): void {
  const { unsuitedRank, suitedRanks } = sevenCardTables();
  const ranks = new Int32Array(weights.length);
  const flushRanks = new Int32Array(weights.length);
  for (const suited of suitedDraws) {
    for (let seat = 0; seat < ranks.length; seat++) flushRanks[seat] = suitedRanks[inSuit[seat] | suited.faces];
    for (const other of otherDraws) {
      const weight = suited.weight + other.weight;
      for (let seat = 0; seat < ranks.length; seat++) ranks[seat] = unsuitedRank(weights[seat] + weight);
      tally[winnersOf(ranks)] -= other.ways;
      for (let seat = 0; seat < ranks.length; seat++) ranks[seat] = flushRanks[seat] || ranks[seat];
      tally[winnersOf(ranks)] += other.ways;
    }
  }
}

/** Who wins on every way to finish the board, when each hand has both its cards. */
export function countBoards(known: KnownCards): Tally {
  const tally = emptyTally(known.hands.length);
  const unseen = unseenCards(known);
  const toCome = BOARD_SIZE - known.board.length;
  const cards = known.hands.map((hand) => [...hand, ...known.board]);
  const weights = Int32Array.from(cards, (held) => sum(held.map(({ face }) => FACE_WEIGHTS[face])));

  countByFaces(tally, weights, listDraws(unseen, toCome));

  // A flush needs three of its suit on the board, which only one suit can have. So no board is corrected twice.
  for (let suit = 0; suit < 4; suit++) {
    const inSuit = cards.map((held) => sum(held.map((card) => (card.suit === suit ? 1 << card.face : 0))));
    const suited = unseen.filter((card) => card.suit === suit);
    const others = unseen.filter((card) => card.suit !== suit);
    const fewestForFlush = Math.max(0, 5 - Math.max(...inSuit.map(sizeOf)));
    for (let count = fewestForFlush; count <= toCome; count++) {
      correctForFlushes(tally, weights, inSuit, listDraws(suited, count), listDraws(others, toCome - count));
    }
  }
  return tally;
}
