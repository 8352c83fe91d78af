import { note } from "@fairdraw/cli";
import { freshSeed, parseSeed } from "@fairdraw/core/random";
import type { CommonFlags } from "./flags.ts";

/** The seed that was given, checked, or else a fresh one. */
export function chooseSeed({ seed }: CommonFlags): string {
  return seed === undefined ? freshSeed() : parseSeed(seed);
}

/** Tells a seed that was not given on standard error, so that the draw can be replayed. */
export function tellFreshSeed(flags: CommonFlags, seed: string): void {
  if (flags.seed === undefined) note(`Seed: ${seed}`);
}

/** {@link chooseSeed} and {@link tellFreshSeed} in one. */
export function chooseAndTellSeed(flags: CommonFlags): string {
  const seed = chooseSeed(flags);
  tellFreshSeed(flags, seed);
  return seed;
}
