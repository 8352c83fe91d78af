import { note } from "@fairdraw/cli";
import { freshSeed, parseSeed } from "@fairdraw/core/random";
import type { CommonFlags } from "./flags.ts";

/** The seed that was given, checked, or else a fresh one. */
export function chooseSeed({ seed }: CommonFlags): string {
  return seed === undefined ? freshSeed() : parseSeed(seed);
}

/** As {@link chooseSeed}, and tells a fresh seed on standard error, so that the draw can be replayed. */
export function chooseAndTellSeed(flags: CommonFlags): string {
  const seed = chooseSeed(flags);
  if (flags.seed === undefined) note(`Seed: ${seed}`);
  return seed;
}
