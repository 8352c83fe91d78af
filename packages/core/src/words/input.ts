import { type FactOf, wordsFor } from "./catalogue.ts";
import { formatCount, quote } from "./phrases.ts";

interface Bounds {
  name: string;
  min: number;
  max: number;
}

function allowed({ name, min, max }: Bounds): string {
  return `${name} must be a whole number from ${formatCount(min)} to ${formatCount(max)}`;
}

/** Any value that a program gave, as a message names it. */
export function describeValue(value: unknown): string {
  if (typeof value === "string") return `the text ${quote(value)}`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `${Object.isFrozen(value) ? "a frozen" : "an"} array of ${value.length}`;
  if ("below" in value) return "a Random";
  const name = value.constructor?.name ?? "Object";
  return name === "Object" ? "an object" : `an instance of ${name}`;
}

/** All that `createRandom` and the draws can refuse. Each is in the bundle of every program that uses them. */
export const VALUES = {
  "not-text": (it: { name: string; found: string }): string => `${it.name} must be text, not ${it.found}.`,
  "text-too-long": (it: { name: string; limit: number }): string =>
    `${it.name} can have at most ${formatCount(it.limit)} characters. Use a shorter one.`,
  "bad-number": (it: Bounds & { found: unknown }): string => `${allowed(it)}, not ${describeValue(it.found)}.`,
  "bad-argument": (it: { call: string; name: string; wanted: string; found: string }): string =>
    `In ${it.call}, ${it.name} must be ${it.wanted}, not ${it.found}.`,
  "bad-draw": (it: { n: number; found: string }): string =>
    `random.below(${it.n}) must give a whole number from 0 to ${it.n - 1}, not ${it.found}.`,
  "empty-seed": "A seed cannot be empty. Give any text, or leave the seed out.",
};

/** Typed numbers, and a program's options. */
export const INPUT = {
  "bad-typed-number": (it: Bounds & { typed: string }): string =>
    `${allowed(it)}, ${it.typed === "" ? "but nothing was given" : `not ${quote(it.typed)}`}.`,
  "misplaced-chance": (it: { call: string; name: string; wanted: string }): string =>
    `In ${it.call}, ${it.name} would have no effect. Give the options as ` +
    (it.wanted === "seed" ? "{ seed }." : "{ random: createRandom(seed) }."),
};

/** A fact in {@link VALUES}. */
export type InputFact = FactOf<typeof VALUES>;

/** As `say`, for code that must bundle without the rest of the catalogue. */
export function sayOfInput(fact: InputFact): string {
  return wordsFor(fact, VALUES);
}
