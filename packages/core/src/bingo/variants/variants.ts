import { InputError, tidy } from "../../base/index.ts";
import { BALLS_75 } from "./balls-75.ts";
import { BALLS_90 } from "./balls-90.ts";
import type { BallCount, Variant } from "./variant.ts";

/** Every kind of bingo. The first is the usual one. */
export const VARIANTS: readonly Variant[] = [BALLS_75, BALLS_90];

/** Which kind of bingo is meant. */
export interface BallsOption {
  /** 75 by default. */
  balls?: BallCount;
}

function refuse(found: unknown): never {
  const counts = VARIANTS.map(({ balls }) => balls);
  throw new InputError({ code: "no-such-kind", counts, found: String(found) }, "balls");
}

/**
 * The kind of bingo that settings, options or a pattern name.
 * @throws {@link InputError} if there is none, or for a bare number, which must not pass for the usual kind.
 */
export function variantOf(kind: BallsOption): Variant {
  if (typeof kind !== "object") throw new InputError({ code: "bare-ball-count" }, "balls");
  const wanted = kind.balls ?? VARIANTS[0].balls;
  return VARIANTS.find(({ balls }) => balls === wanted) ?? refuse(wanted);
}

/**
 * Reads a typed kind of bingo. With no text it is the usual one.
 * @throws {@link InputError} if there is no such kind.
 */
export function parseVariant(text?: string): Variant {
  if (text === undefined) return VARIANTS[0];
  return VARIANTS.find(({ balls }) => String(balls) === tidy(text)) ?? refuse(tidy(text));
}
