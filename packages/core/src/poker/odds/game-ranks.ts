import { sum } from "../../base/index.ts";
import {
  BOARD_SIZE,
  choices,
  FACE_WEIGHTS,
  FACES,
  type FaceSet,
  fiveCardTables,
  type PokerGame,
  sevenCardTables,
} from "../index.ts";
import { faceDraws } from "./face-draws.ts";

/** Worse than any rank. */
export const NO_RANK = 8191;

/** How a game ranks a hand on the boards that follow from some faces, with flushes apart from all else. */
export interface GameRanks {
  /** The rank of a hand with these faces after each draw that finishes the board, were there no flushes. */
  byFaces(hand: readonly number[]): Uint16Array;
  /** How many of a suit the board needs for a flush, when a player holds this many. */
  flushNeeds(held: number): number;
  /** The best flush of these faces in one suit, or {@link NO_RANK}. */
  flush(held: FaceSet, onBoard: FaceSet): number;
}

function weightOf(faces: readonly number[]): number {
  return sum(faces.map((face) => FACE_WEIGHTS[face]));
}

/** In how many ways each draw of up to `size` cards can come after these faces. The tables lack those that cannot. */
function waysAfter(faces: readonly number[], size: number): Int32Array {
  const { starts, countWays } = faceDraws();
  const [stock, ways] = [new Int32Array(FACES).fill(4), new Int32Array(starts[size + 1])];
  for (const face of faces) stock[face]--;
  countWays(stock, size, ways);
  return ways;
}

function holdemRanks(board: readonly number[]): GameRanks {
  const { unsuitedRank, suitedRanks } = sevenCardTables();
  const { starts, sums } = faceDraws();
  const toCome = BOARD_SIZE - board.length;
  return {
    byFaces(hand) {
      const known = [...hand, ...board];
      const [weight, ways] = [weightOf(known), waysAfter(known, toCome)];
      const ranks = new Uint16Array(ways.length);
      for (let draw = starts[toCome]; draw < ranks.length; draw++) {
        if (ways[draw] > 0) ranks[draw] = unsuitedRank(weight + sums[draw]);
      }
      return ranks;
    },
    flushNeeds: (held) => 5 - held,
    flush: (held, onBoard) => suitedRanks[held | onBoard] || NO_RANK,
  };
}

/** A hand's best rank is found once for each three faces, and a board's is then the best of its ten threes. */
function omahaRanks(board: readonly number[]): GameRanks {
  const { unsuitedRank, suitedRanks } = fiveCardTables();
  const { starts, faces, sums } = faceDraws();
  const toCome = BOARD_SIZE - board.length;
  const [first, end] = [starts[toCome], starts[toCome + 1]];
  const threeAt = new Uint16Array(FACES ** 3);
  for (let draw = starts[3]; draw < starts[4]; draw++) {
    threeAt[(faces[draw][0] * FACES + faces[draw][1]) * FACES + faces[draw][2]] = draw;
  }
  const threes = new Uint16Array(10 * end);
  for (let draw = first, at = 10 * first; draw < end; draw++) {
    const five = board.length === 0 ? faces[draw] : [...board, ...faces[draw]].sort((a, b) => a - b);
    for (let c = 2; c < 5; c++)
      for (let b = 1; b < c; b++)
        for (let a = 0; a < b; a++) threes[at++] = threeAt[(five[a] * FACES + five[b]) * FACES + five[c]];
  }

  function bestWithTwo(held: FaceSet, three: FaceSet): number {
    let best = NO_RANK;
    for (let a = held; a !== 0; a &= a - 1)
      for (let b = a & (a - 1); b !== 0; b &= b - 1) best = Math.min(best, suitedRanks[three | (a & -a) | (b & -b)]);
    return best;
  }

  return {
    byFaces(hand) {
      const [twos, ways] = [choices(hand, 2).map(weightOf), waysAfter(hand, 3)];
      const withThree = new Uint16Array(starts[4]).fill(NO_RANK);
      for (let three = starts[3]; three < starts[4]; three++) {
        if (ways[three] === 0) continue;
        for (const two of twos) withThree[three] = Math.min(withThree[three], unsuitedRank(two + sums[three]));
      }
      const ranks = new Uint16Array(end);
      for (let draw = first; draw < end; draw++) {
        let best = NO_RANK;
        for (let at = 10 * draw; at < 10 * draw + 10; at++) best = Math.min(best, withThree[threes[at]]);
        ranks[draw] = best;
      }
      return ranks;
    },
    flushNeeds: (held) => (held >= 2 ? 3 : Number.POSITIVE_INFINITY),
    flush(held, onBoard) {
      let best = NO_RANK;
      if ((held & (held - 1)) === 0) return best;
      for (let a = onBoard; a !== 0; a &= a - 1)
        for (let b = a & (a - 1); b !== 0; b &= b - 1)
          for (let c = b & (b - 1); c !== 0; c &= c - 1)
            best = Math.min(best, bestWithTwo(held, (a & -a) | (b & -b) | (c & -c)));
      return best;
    },
  };
}

/** The ranks of a game, given the faces that are on the board so far. */
export function gameRanks(game: PokerGame, board: readonly number[]): GameRanks {
  return game === "omaha" ? omahaRanks(board) : holdemRanks(board);
}
