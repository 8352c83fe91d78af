import type { Card } from "../deck/index.ts";
import { BOARD_SIZE, FACES, type FaceSet, sizeOf } from "../index.ts";
import { faceDraws, suitedDraws } from "./face-draws.ts";
import { type GameRanks, gameRanks, NO_RANK } from "./game-ranks.ts";
import type { HandGroup } from "./hand-groups.ts";
import type { Table } from "./table.ts";

// Exact odds without visiting each board. Suits matter only in a flush. So the boards are first counted by their faces
// alone, and then those that a flush wins are moved to its holder. A flush needs three of its suit on the board, which
// only one suit can have, so no board is moved twice.

/** The best rank at a showdown in the high bits, and the set of seats that hold it in the low ten. Lower is better. */
type Outcome = number;

/** Hold'em has 91 choices of faces for a hand. Omaha has thousands, whose ranks would take too much room. */
const MOST_HANDS_KEPT = 200;

/** The better of two outcomes, or both if their ranks are equal. It has no branch for the processor to guess. */
function better(a: Outcome, b: Outcome): Outcome {
  const lead = (a >> 10) - (b >> 10);
  return (a & ~(-lead >> 31)) | (b & ~(lead >> 31));
}

/** The faces that some cards have in one suit. */
export function facesInSuit(cards: readonly Card[], suit: number): FaceSet {
  return cards.reduce((faces, card) => (card.suit === suit ? faces | (1 << card.face) : faces), 0);
}

/** Counts who wins on every way to finish one table's board. */
export class BoardCounter {
  readonly #draws = faceDraws();
  readonly #toCome: number;
  readonly #ranks: GameRanks;
  readonly #ranksByHand = new Map<number, Uint16Array>();
  /** By suit: the faces on the board, and those on the board or dead. */
  readonly #onBoard: Uint16Array;
  readonly #seen: Uint16Array;
  /** By face: the cards that are neither on the board nor dead, and those of them that are in no hand. */
  readonly #deck = new Int32Array(FACES).fill(4);
  readonly #stock = new Int32Array(FACES);
  readonly #otherStock = new Int32Array(FACES);
  /** By draw. */
  readonly #ways: Int32Array;
  readonly #outcomes: Int32Array;
  /** By set of winners. */
  readonly #boards: Int32Array;

  constructor({ game, hands, board, dead }: Table) {
    this.#toCome = BOARD_SIZE - board.length;
    this.#ranks = gameRanks(
      game,
      board.map((card) => card.face),
    );
    this.#onBoard = new Uint16Array(4).map((_, suit) => facesInSuit(board, suit));
    this.#seen = this.#onBoard.map((faces, suit) => faces | facesInSuit(dead, suit));
    for (const { face } of [...board, ...dead]) this.#deck[face]--;
    this.#ways = new Int32Array(this.#draws.starts[this.#toCome + 1]);
    this.#outcomes = new Int32Array(this.#ways.length);
    this.#boards = new Int32Array(1 << hands.length);
  }

  /** The boards by their set of winners, as if there were no flushes, for hands with these faces. */
  countByFaces(hands: readonly HandGroup[]): number[] {
    const stock = this.#stock;
    const ways = this.#ways;
    const outcomes = this.#outcomes;
    const boards = this.#boards;
    const first = this.#draws.starts[this.#toCome];
    stock.set(this.#deck);
    outcomes.fill(NO_RANK << 10, first);
    for (let seat = 0; seat < hands.length; seat++) {
      for (const face of hands[seat].faces) stock[face]--;
      const ranks = this.#ranksOf(hands[seat]);
      for (let draw = first; draw < outcomes.length; draw++) {
        outcomes[draw] = better(outcomes[draw], (ranks[draw] << 10) | (1 << seat));
      }
    }
    this.#draws.countWays(stock, this.#toCome, ways);
    for (let draw = first; draw < outcomes.length; draw++) boards[outcomes[draw] & 1023] += ways[draw];
    return this.#takeBoards();
  }

  /**
   * What the flushes of one suit add to the last count by faces, and take from it.
   * @param held By seat: the faces held in that suit.
   */
  moveFlushes(suit: number, held: Uint16Array): number[] {
    let gone = this.#seen[suit];
    let mostHeld = 0;
    for (let seat = 0; seat < held.length; seat++) {
      gone |= held[seat];
      mostHeld = Math.max(mostHeld, sizeOf(held[seat]));
    }
    const fewest = Math.max(0, this.#ranks.flushNeeds(mostHeld) - sizeOf(this.#onBoard[suit]));
    if (fewest > this.#toCome) return [];
    for (let face = 0; face < FACES; face++) this.#otherStock[face] = this.#stock[face] - (~(gone >> face) & 1);
    this.#draws.countWays(this.#otherStock, this.#toCome - fewest, this.#ways);
    for (let inSuit = fewest; inSuit <= this.#toCome; inSuit++)
      this.#moveDraws(inSuit, held, this.#onBoard[suit], gone);
    return this.#takeBoards();
  }

  #moveDraws(inSuit: number, held: Uint16Array, onBoard: FaceSet, gone: FaceSet): void {
    const ways = this.#ways;
    const outcomes = this.#outcomes;
    const boards = this.#boards;
    const ranks = this.#ranks;
    const others = this.#toCome - inSuit;
    const { sets, wholes } = suitedDraws(inSuit, others);
    const first = this.#draws.starts[others];
    const width = this.#draws.starts[others + 1] - first;
    for (let row = 0; row < sets.length; row++) {
      if ((sets[row] & gone) !== 0) continue;
      let flush = NO_RANK << 10;
      for (let seat = 0; seat < held.length; seat++) {
        flush = better(flush, (ranks.flush(held[seat], onBoard | sets[row]) << 10) | (1 << seat));
      }
      let moved = 0;
      for (let other = 0, at = row * width; other < width; other++, at++) {
        const byFaces = outcomes[wholes[at]];
        const beaten = ways[first + other] & ((flush - byFaces) >> 31);
        boards[byFaces & 1023] -= beaten;
        moved = (moved + beaten) | 0;
      }
      boards[flush & 1023] += moved;
    }
  }

  #ranksOf({ key, faces }: HandGroup): Uint16Array {
    if (this.#ranksByHand.size > MOST_HANDS_KEPT) this.#ranksByHand.clear();
    const ranks = this.#ranksByHand.get(key) ?? this.#ranks.byFaces(faces);
    this.#ranksByHand.set(key, ranks);
    return ranks;
  }

  #takeBoards(): number[] {
    const boards: number[] = [];
    for (let winners = 0; winners < this.#boards.length; winners++) boards.push(this.#boards[winners]);
    this.#boards.fill(0);
    return boards;
  }
}
