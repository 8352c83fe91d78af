import type { Fact } from "../words/index.ts";
import type { RaffleEntry } from "./entries.ts";

/** A number that was typed beside a name, as in `Kitchen x3`, `Kitchen (3)`, `Kitchen: 3` or `1. Kitchen`. */
const WITH_A_COUNT =
  /(?: [x×*]| [-–]|[:=|,;]) ?[$€£]?\d[-–\d.]*(?: ?\|)?$|\(\d+\)$| \d+ (?:tickets?|entry|entries)$|^\d+(?: ?[x×]|[.)]) /i;
const LAST_NUMBER = / \d+$/;

/** What a spreadsheet calls the sum of a column. */
export const TOTAL: RegExp =
  /^((grand |sub-? ?)?totals?( tickets| entries)?( sold)?|sum|summe|gesamt|totaal|totale):?$/i;
/** A heading, a title or a total, where it is not sure enough to be left out. */
const NO_NAME =
  /^(?:\| ?)?(?:totals?|(?:first |last |full )?names?|entrants?|entries|participants?|e-?mail)(?:$| ?[:|])|\braffle\b|:$/i;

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

/** Whether a list is like `Bar 3, Kitchen 1`, and not like `Table 1, Table 2`. */
function endInCounts(entries: readonly RaffleEntry[]): boolean {
  if (entries.length < 2 || !entries.every(({ name, count }) => count === 1 && LAST_NUMBER.test(name))) return false;
  const start = entries.slice(0, 20).map(({ name }) => keyOf(name).replace(LAST_NUMBER, ""));
  return 2 * new Set(start).size > start.length;
}

/** What the host should know of the names before the draw. */
export function notesOnNames(entries: readonly RaffleEntry[]): Fact[] {
  const spellings = new Map<string, string>();
  const [repeated, alike, counted, odd] = Array.from({ length: 4 }, () => new Set<string>());
  for (const { name } of suspectsAmong(entries)) {
    const key = keyOf(name);
    const first = spellings.get(key);
    if (first === undefined) spellings.set(key, name);
    else if (first === name || alike.has(name)) repeated.add(name);
    else alike.add(first).add(name);
  }
  const areAllCounted = endInCounts(entries);
  for (const { name } of entries) {
    if (NO_NAME.test(name) || TOTAL.test(name)) odd.add(name);
    else if (areAllCounted || WITH_A_COUNT.test(name)) counted.add(name);
  }
  const found = { "names-repeated": repeated, "names-alike": alike, "names-with-counts": counted, "names-odd": odd };
  return (Object.keys(found) as (keyof typeof found)[]).flatMap((code): Fact[] =>
    found[code].size > 0 ? [{ code, texts: [...found[code]] }] : [],
  );
}
