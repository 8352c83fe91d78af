/**
 * A look-up with no collisions and no comparisons, for a fixed set of keys. A key's low bits choose a row and its high
 * bits a column. The rows are nearly empty, so they are slid over each other into one short array.
 */
export interface PerfectHash {
  /** Where each row starts in `values`. */
  rowStarts: Uint16Array;
  /** A key's value is at its row's start plus its column. */
  values: Uint16Array;
}

const MOST_VALUES = 2 ** 16;

/** Each row's entries as a chain: `first[row]`, then `next[entry]` until -1. */
interface Rows {
  first: Int32Array;
  next: Int32Array;
  /** How many entries each row has. */
  sizes: Uint8Array;
  largestSize: number;
}

function groupIntoRows(keys: Int32Array, rowCount: number): Rows {
  const first = new Int32Array(rowCount).fill(-1);
  const next = new Int32Array(keys.length);
  const sizes = new Uint8Array(rowCount);
  let largestSize = 0;
  for (let entry = 0; entry < keys.length; entry++) {
    const row = keys[entry] % rowCount;
    next[entry] = first[row];
    first[row] = entry;
    largestSize = Math.max(largestSize, ++sizes[row]);
  }
  return { first, next, sizes, largestSize };
}

/**
 * Packs the fullest rows first, so that the emptier ones fill the gaps.
 * @param keys All different, and few enough to pack into 2¹⁶ places.
 * @param entries The value of each key, from 1 to 65,535.
 */
export function buildPerfectHash(keys: Int32Array, entries: Uint16Array, rowBits: number): PerfectHash {
  const { first, next, sizes, largestSize } = groupIntoRows(keys, 1 << rowBits);
  const rowStarts = new Uint16Array(1 << rowBits);
  const values = new Uint16Array(MOST_VALUES);
  let length = 0;

  function firstFit(row: number, from: number): number {
    let start = from;
    for (let entry = first[row]; entry >= 0; ) {
      if (values[start + (keys[entry] >> rowBits)] > 0) {
        start++;
        entry = first[row];
      } else entry = next[entry];
    }
    return start;
  }

  function place(row: number, start: number): void {
    rowStarts[row] = start;
    for (let entry = first[row]; entry >= 0; entry = next[entry]) {
      const slot = start + (keys[entry] >> rowBits);
      values[slot] = entries[entry];
      length = Math.max(length, slot + 1);
    }
  }

  for (let size = largestSize; size > 0; size--) {
    // Where one row found no room, another of its size seldom would, so the search goes on from there.
    let start = 0;
    for (let row = sizes.indexOf(size); row >= 0; row = sizes.indexOf(size, row + 1)) {
      start = firstFit(row, start);
      place(row, start);
    }
  }
  return { rowStarts, values: values.slice(0, length) };
}
