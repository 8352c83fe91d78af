import type { Fact } from "../words/index.ts";
import type { RaffleEntry } from "./entries.ts";

/** A count that was typed behind a name, as in `Kitchen x3` or `Kitchen (3)`. */
const WITH_A_COUNT = / (?:[x×*] ?\d+|\(\d+\)|[-–:=] \d+|\d+ tickets?)$|^\d+ ?[x×] /i;

function keyOf(name: string): string {
  return name.toLowerCase().replace(/\p{Cf}/gu, "");
}

function hashOf(text: string): number {
  let hash = 0;
  for (let place = 0; place < text.length; place++) hash = Math.imul(hash ^ text.charCodeAt(place), 0x01000193);
  return hash;
}

/** The entries whose name may be like another's. Sifting by hashes spares a table of a million names, and 100 MB. */
function suspectsAmong(entries: readonly RaffleEntry[]): RaffleEntry[] {
  const hashes = new Int32Array(entries.length).map((_, place) => hashOf(keyOf(entries[place].name)));
  const shared = new Set(hashes.toSorted().filter((hash, place, sorted) => hash === sorted[place - 1]));
  return entries.filter(({ name }, place) => name !== "" && shared.has(hashes[place]));
}

/** What the host should know of the names before the draw. */
export function notesOnNames(entries: readonly RaffleEntry[]): Fact[] {
  const spellings = new Map<string, string>();
  const [repeated, alike, counted] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const { name } of suspectsAmong(entries)) {
    const key = keyOf(name);
    const first = spellings.get(key);
    if (first === undefined) spellings.set(key, name);
    else if (first === name || alike.has(name)) repeated.add(name);
    else alike.add(first).add(name);
  }
  for (const { name } of entries) if (WITH_A_COUNT.test(name)) counted.add(name);
  const found = { "names-repeated": repeated, "names-alike": alike, "names-with-counts": counted } as const;
  return (Object.keys(found) as (keyof typeof found)[]).flatMap((code): Fact[] =>
    found[code].size > 0 ? [{ code, texts: [...found[code]] }] : [],
  );
}
