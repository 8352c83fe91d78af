import { choose } from "../../base/index.ts";
import { BOARD_SIZE, FACE_WEIGHTS, FACES, sizeOf } from "../index.ts";

/** Every choice of faces for up to five cards, the smaller choices first. A draw is known by its place in these lists. */
export interface FaceDraws {
  /** By size: the first draw of that many cards. */
  starts: number[];
  /** Each draw's faces, lowest first. */
  faces: number[][];
  /** The sum of their weights. */
  sums: Int32Array;
  /** The faces as a set. */
  sets: Uint16Array;
  /** The draw of this size whose faces have this sum of weights. */
  find(size: number, sum: number): number;
  /** Writes in how many ways each draw of up to `size` cards can be made, from a stock of cards by face. */
  countWays(stock: Int32Array, size: number, ways: Int32Array): void;
}

/** The draws that have so many cards in one suit and so many outside it. */
export interface SuitedDraws {
  /** Each set of faces for the cards in the suit. */
  sets: Uint16Array;
  /** A row for each of those, with the whole draw that it makes with each draw of the other cards. */
  wholes: Uint16Array;
}

const SUITS = 4;

function buildFaceDraws(): FaceDraws {
  const [starts, faces, sums, sets] = [[0, 1], [[]] as number[][], [0], [0]];
  // A draw is a smaller one, its base, with some copies of a higher face on top.
  const [bases, tops] = [[0], [0]];
  for (let size = 1; size <= BOARD_SIZE; size++) {
    for (let base = starts[Math.max(0, size - SUITS)]; base < starts[size]; base++) {
      const copies = size - faces[base].length;
      for (let face = 32 - Math.clz32(sets[base]); face < FACES; face++) {
        faces.push(faces[base].concat(Array(copies).fill(face)));
        sums.push(sums[base] + copies * FACE_WEIGHTS[face]);
        sets.push(sets[base] | (1 << face));
        bases.push(base);
        tops.push(SUITS * face + copies - 1);
      }
    }
    starts.push(faces.length);
  }
  const places = new Map(sums.map((sum, draw) => [8 * sum + faces[draw].length, draw]));
  const [baseOf, topOf] = [Uint16Array.from(bases), Uint8Array.from(tops)];
  const choices = new Uint8Array(SUITS * (SUITS + 1)).map((_, at) => choose(at >> 2, (at & 3) + 1));
  const topWays = new Int32Array(SUITS * FACES);
  return {
    starts,
    faces,
    sums: Int32Array.from(sums),
    sets: Uint16Array.from(sets),
    find: (size, sum) => places.get(8 * sum + size) as number,
    countWays(stock, size, ways) {
      for (let top = 0; top < topWays.length; top++) topWays[top] = choices[SUITS * stock[top >> 2] + (top & 3)];
      ways[0] = 1;
      for (let draw = 1, end = starts[size + 1]; draw < end; draw++) {
        ways[draw] = Math.imul(ways[baseOf[draw]], topWays[topOf[draw]]);
      }
    },
  };
}

let allDraws: FaceDraws | undefined;
const suitedBySizes: SuitedDraws[] = [];

/** The lists of draws. The first call builds them. */
export function faceDraws(): FaceDraws {
  allDraws ??= buildFaceDraws();
  return allDraws;
}

function buildSuitedDraws(inSuit: number, others: number): SuitedDraws {
  const { starts, sums, sets, find } = faceDraws();
  const suited = [...sets.keys()]
    .slice(starts[inSuit], starts[inSuit + 1])
    .filter((draw) => sizeOf(sets[draw]) === inSuit);
  const otherSums = sums.subarray(starts[others], starts[others + 1]);
  const wholes = new Uint16Array(suited.length * otherSums.length);
  let at = 0;
  for (const draw of suited) for (const sum of otherSums) wholes[at++] = find(inSuit + others, sums[draw] + sum);
  return { sets: Uint16Array.from(suited, (draw) => sets[draw]), wholes };
}

/** The draws with `inSuit` cards of one suit and `others` of the rest. The first call for those sizes builds them. */
export function suitedDraws(inSuit: number, others: number): SuitedDraws {
  suitedBySizes[8 * inSuit + others] ??= buildSuitedDraws(inSuit, others);
  return suitedBySizes[8 * inSuit + others];
}
