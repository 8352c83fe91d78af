/** Why a list is not a draw. */
export type DrawFault = { kind: "foreign"; value: unknown } | { kind: "twice"; value: number };

/** Checks that lists hold different whole numbers of a pool, and counts them from 0 for an audit. */
export class DrawChecker {
  /** The last list that was checked, counted from 0. */
  readonly draw: Int32Array;
  readonly #lowest: number;
  readonly #seenIn: Int32Array;
  #checks = 0;

  constructor(pick: number, lowest: number, poolSize: number) {
    this.draw = new Int32Array(pick);
    this.#lowest = lowest;
    this.#seenIn = new Int32Array(poolSize);
  }

  /** Reads the start of a list into {@link draw}. */
  check(values: ArrayLike<unknown>): DrawFault | undefined {
    const { draw } = this;
    const seenIn = this.#seenIn;
    const lowest = this.#lowest;
    const check = ++this.#checks;
    for (let place = 0; place < draw.length; place++) {
      const value = values[place];
      if (typeof value !== "number") return { kind: "foreign", value };
      const item = (value - lowest) | 0;
      if (item !== value - lowest || item < 0 || item >= seenIn.length) return { kind: "foreign", value };
      if (seenIn[item] === check) return { kind: "twice", value };
      seenIn[item] = check;
      draw[place] = item;
    }
    return undefined;
  }
}
