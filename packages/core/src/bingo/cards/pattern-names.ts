import leven from "leven";
import type { Layout, PatternEntry } from "../variants/index.ts";

/** More slips than this make another word. Two letters that changed places count as two. */
const MOST_SLIPS = 2;
const MOST_SUGGESTIONS = 3;

function simplify(name: string): string {
  const inWords = name.replace(/\d/, (digit) => ["", "one", "two", "three", "four"][Number(digit)] ?? digit);
  return inWords.toLowerCase().replace(/[ _-]/g, "");
}

function namesOf(name: string, { title, aliases = [] }: PatternEntry): string[] {
  return [name, title, ...aliases];
}

function namesWhere({ patterns }: Layout, holds: (known: string) => boolean): string[] {
  return Object.keys(patterns).filter((name) => namesOf(name, patterns[name]).some(holds));
}

/** The name of the well-known pattern that a text stands for, by its name, its title or another word for it. */
export function knownAs(layout: Layout, text: string): string | undefined {
  if (Object.hasOwn(layout.patterns, text)) return text;
  const typed = simplify(text);
  return namesWhere(layout, (known) => simplify(known) === typed).at(0);
}

/** Whether a name or a title holds what is sought, whatever its case, spaces and hyphens. */
export function holdsSought(known: string, sought: string): boolean {
  return simplify(known).includes(simplify(sought));
}

/** The well-known patterns that hold a text in any of their names. The one that is called just that comes first. */
export function namesHolding(layout: Layout, sought: string): string[] {
  const [exact, all] = [knownAs(layout, sought), namesWhere(layout, (known) => holdsSought(known, sought))];
  return exact ? [exact, ...all.filter((name) => name !== exact)] : all;
}

/** The well-known patterns whose names are the fewest slips from a text or, failing that, those with such a word. */
export function namesNear(layout: Layout, text: string): string[] {
  const typed = simplify(text);
  for (let slips = 1; slips <= Math.min(MOST_SLIPS, typed.length / 2); slips++) {
    const isNear = (known: string): boolean => leven(simplify(known), typed, { maxDistance: slips + 1 }) <= slips;
    const whole = namesWhere(layout, isNear);
    const near = whole.length > 0 ? whole : namesWhere(layout, (known) => known.split(/[ -]/).some(isNear));
    if (near.length > 0) return near;
  }
  return [];
}

/** The few well-known patterns that may have been meant by a text that is none. */
export function namesMeant(layout: Layout, text: string): string[] {
  const holding = simplify(text).length > 1 ? namesHolding(layout, text) : [];
  return (holding.length > 0 ? holding : namesNear(layout, text)).slice(0, MOST_SUGGESTIONS);
}
