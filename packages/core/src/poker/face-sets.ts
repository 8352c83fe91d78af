import { choose } from "../base/index.ts";

/**
 * Some of the 13 faces, as bits: bit 0 is the two and bit 12 the ace.
 * Of two sets of one size, the larger number is the better poker holding.
 */
export type FaceSet = number;

/** How many faces a suit has. */
export const FACES = 13;

/** How many faces a set holds. */
export function sizeOf(faces: FaceSet): number {
  let size = 0;
  for (let rest = faces; rest !== 0; rest &= rest - 1) size++;
  return size;
}

/** The highest `count` faces of a set. */
export function highest(faces: FaceSet, count: number): FaceSet {
  let kept = faces;
  for (let extra = sizeOf(faces) - count; extra > 0; extra--) kept &= kept - 1;
  return kept;
}

/** How many sets of the same size are lower than this one, counting none that holds a `barred` face. */
export function setsBelow(faces: FaceSet, barred: FaceSet): number {
  let sets = 0;
  for (let rest = faces, size = 1; rest !== 0; rest &= rest - 1, size++) {
    const lowerFaces = (rest & -rest) - 1;
    sets += choose(sizeOf(lowerFaces & ~barred), size);
  }
  return sets;
}

/** The best straight among some faces, from 0 (five high) to 9 (ace high), or -1 if there is none. */
export function bestStraight(faces: FaceSet): number {
  const aceAtBothEnds = (faces << 1) | (faces >> 12);
  const runsOfTwo = aceAtBothEnds & (aceAtBothEnds >> 1);
  const runsOfFive = runsOfTwo & (runsOfTwo >> 2) & (aceAtBothEnds >> 4);
  return 31 - Math.clz32(runsOfFive);
}
