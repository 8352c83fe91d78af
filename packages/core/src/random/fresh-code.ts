import { range } from "../base/index.ts";
import { createRandom } from "./create-random.ts";
import type { Random } from "./random.ts";

const CHARACTERS = "CDFGHJKMNPRTVWX34679";

/** Six characters that name something which is no secret: easy to read aloud, and with no vowels to spell a word. */
export function freshCode(random: Random = createRandom()): string {
  return range(1, 6)
    .map(() => CHARACTERS[random.below(CHARACTERS.length)])
    .join("");
}
