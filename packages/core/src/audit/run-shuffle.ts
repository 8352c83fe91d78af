import { InputError, isList } from "../base/index.ts";
import { type Fact, printable, showValue } from "../words/index.ts";

/** Shuffles the array that it is given in place, or returns a shuffled one. */
export type ShuffleFunction = (items: number[]) => unknown;

/** Whatever was thrown, on one short line. */
export function describeThrown(thrown: unknown): string {
  const text = thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : showValue(thrown);
  return printable(text.split("\n")[0].slice(0, 300));
}

/**
 * The order that a shuffle makes of a copy of `start`, or the fact that it threw.
 * @throws {@link InputError} if it returns a promise.
 */
export function runShuffle(shuffle: ShuffleFunction, start: readonly number[]): ArrayLike<unknown> | Fact {
  const given = start.slice();
  let returned: unknown;
  try {
    returned = shuffle(given);
  } catch (thrown) {
    return { code: "shuffle-threw", thrown: describeThrown(thrown) };
  }
  if (returned instanceof Promise) {
    returned.catch(() => {});
    throw new InputError({ code: "shuffle-is-async" });
  }
  return isList(returned) ? returned : given;
}
