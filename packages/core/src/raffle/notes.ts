import type { Fact } from "../words/index.ts";
import type { RaffleEntry } from "./entries.ts";

/** A count that was typed behind a name, as in `Kitchen x3` or `Kitchen (3)`. */
const WITH_A_COUNT = / (?:[x×*] ?\d+|\(\d+\)|[-–:=] \d+|\d+ tickets?)$|^\d+ ?[x×] /i;

/** What the host should know of the names before the draw. */
export function notesOnNames(entries: readonly RaffleEntry[]): Fact[] {
  const spellings = new Map<string, string>();
  const [repeated, alike, counted] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const { name } of entries) {
    if (name === "") continue;
    const key = name.toLowerCase().replace(/\p{Cf}/gu, "");
    const first = spellings.get(key);
    if (first === undefined) spellings.set(key, name);
    else if (first === name || alike.has(name)) repeated.add(name);
    else alike.add(first).add(name);
    if (WITH_A_COUNT.test(name)) counted.add(name);
  }
  const found = { "names-repeated": repeated, "names-alike": alike, "names-with-counts": counted } as const;
  return (Object.keys(found) as (keyof typeof found)[]).flatMap((code): Fact[] =>
    found[code].size > 0 ? [{ code, texts: [...found[code]] }] : [],
  );
}
