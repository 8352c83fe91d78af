import { InputError, isObject, tidy } from "../../base/index.ts";
import { describeValue } from "../../words/index.ts";
import { BALLS_30 } from "./balls-30.ts";
import { BALLS_75 } from "./balls-75.ts";
import { BALLS_80 } from "./balls-80.ts";
import { BALLS_90 } from "./balls-90.ts";
import { bingoList, checkGrid } from "./list.ts";
import { excerptVariant, listLayout, listVariant } from "./list-variant.ts";
import type { BallsOption, Layout, LayoutName, Variant } from "./variant.ts";

/** Every kind of bingo that is played with balls. The first is the usual one. */
export const VARIANTS: readonly Variant[] = [BALLS_75, BALLS_90, BALLS_80, BALLS_30];

/** By the list or excerpt that each was made from. */
const made = new WeakMap<object, Variant>();

function madeOnce<Source extends object>(source: Source, make: (source: Source) => Variant): Variant {
  const variant = made.get(source) ?? make(source);
  made.set(source, variant);
  return variant;
}

function refuse(found: unknown): never {
  const counts = VARIANTS.map(({ count }) => count).sort((a, b) => a - b);
  throw new InputError(
    { code: "no-such-kind", counts, found: typeof found === "string" ? found : describeValue(found) },
    "balls",
  );
}

/**
 * The kind of bingo that settings or options name.
 * @throws {@link InputError} if there is none, or for a bare number, which must not pass for the usual kind.
 */
export function variantOf(kind: BallsOption): Variant {
  if (!isObject(kind as unknown)) throw new InputError({ code: "bare-ball-count" }, "balls");
  const wanted = kind.balls ?? VARIANTS[0].count;
  if (kind.excerpt) return madeOnce(kind.excerpt, excerptVariant);
  if (!kind.list) return VARIANTS.find(({ count }) => count === wanted) ?? refuse(wanted);
  if (wanted !== VARIANTS[0].count) throw new InputError({ code: "list-and-balls" }, "balls");
  return madeOnce(bingoList(kind.list), listVariant);
}

/** The cards that a pattern is for. */
export function layoutOf({ balls, grid }: LayoutName): Layout {
  return grid ? listLayout(checkGrid(grid)) : variantOf({ balls });
}

/**
 * Reads a typed count of balls. With no text it is the usual one.
 * @throws {@link InputError} if there is no such kind.
 */
export function parseVariant(text?: string): Variant {
  if (text === undefined) return VARIANTS[0];
  return VARIANTS.find(({ count }) => String(count) === tidy(text)) ?? refuse(tidy(text));
}
