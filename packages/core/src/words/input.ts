import { formatCount, quote } from "./phrases.ts";

interface Bounds {
  name: string;
  min: number;
  max: number;
}

function allowed({ name, min, max }: Bounds): string {
  return `${name} must be a whole number from ${formatCount(min)} to ${formatCount(max)}`;
}

/** Typed text and numbers. */
export const INPUT = {
  "not-text": (it: { name: string; found: string }): string => `${it.name} must be text, not ${it.found}.`,
  "text-too-long": (it: { name: string; limit: number }): string =>
    `${it.name} can have at most ${formatCount(it.limit)} characters. Use a shorter one.`,
  "bad-number": (it: Bounds & { found: unknown }): string =>
    `${allowed(it)}, not ${typeof it.found === "string" ? `the text ${quote(it.found)}` : String(it.found)}.`,
  "bad-typed-number": (it: Bounds & { typed: string }): string =>
    `${allowed(it)}, ${it.typed === "" ? "but nothing was given" : `not ${quote(it.typed)}`}.`,
  "empty-seed": "A seed cannot be empty. Give any text, or leave the seed out.",
  "not-an-address": (it: { typed: string }): string =>
    `${quote(it.typed)} is not a web address. Write it like https://example.org/games.`,
  "password-in-address": "Every link would show the name or password before the @. Leave that part out.",
};
