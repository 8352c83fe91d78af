import { badInput, checkArgument, hasMethod, shape } from "../base/index.ts";
import { describeValue } from "../words/index.ts";
import { createRandom } from "./create-random.ts";
import type { Random } from "./random.ts";
import { Stream } from "./stream.ts";

/** A program's own `Random`, held to its promise. */
class Checked implements Random {
  readonly #source: Random;

  constructor(source: Random) {
    this.#source = source;
  }

  below(n: number): number {
    const value = this.#source.below(n);
    if (Number.isInteger(value) && value >= 0 && value < n) return value;
    throw badInput({ code: "bad-draw", n, found: describeValue(value) }, "random");
  }
}

/**
 * The `Random` to draw from, given what a program passed: a fresh one for none, and never one that answers out of range.
 * @param call For the message, such as `shuffle(items, random)`.
 * @throws `InputError` if it is no `Random`.
 */
export function randomFor(call: string, random: Random = createRandom()): Random {
  if (random instanceof Stream || random instanceof Checked) return random;
  const wanted = shape("a Random, such as createRandom(seed) makes", (value) => hasMethod(value, "below"));
  checkArgument(call, "random", random, wanted);
  return new Checked(random);
}
