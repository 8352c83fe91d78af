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
  /** The rows by how many entries they have. */
  bySize: number[][];
}

function groupIntoRows(keys: readonly number[], rowCount: number): Rows {
  const first = new Int32Array(rowCount).fill(-1);
  const next = new Int32Array(keys.length);
  const sizes = new Int32Array(rowCount);
  keys.forEach((key, entry) => {
    const row = key % rowCount;
    next[entry] = first[row];
    first[row] = entry;
    sizes[row]++;
  });
  const bySize: number[][] = [];
  sizes.forEach((size, row) => {
    bySize[size] ??= [];
    bySize[size].push(row);
  });
  return { first, next, bySize };
}

/**
 * Packs the fullest rows first, so that the emptier ones fill the gaps.
 * @param keys All different, and few enough to pack into 2¹⁶ places.
 * @param entries The value of each key, from 1 to 65,535.
 */
export function buildPerfectHash(keys: readonly number[], entries: readonly number[], rowBits: number): PerfectHash {
  const { first, next, bySize } = groupIntoRows(keys, 1 << rowBits);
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

  for (const rows of bySize.toReversed()) {
    // Where one row found no room, another of its size seldom would, so the search goes on from there.
    let start = 0;
    for (const row of rows ?? []) {
      start = firstFit(row, start);
      place(row, start);
    }
  }
  return { rowStarts, values: values.slice(0, length) };
}
