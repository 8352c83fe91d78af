import { type Attempt, attempt, checkWholeNumber, InputError, LIMITS, tidy } from "../base/index.ts";
import {
  checkAtMost,
  checkLabel,
  checkOverlaps,
  formatRun,
  isSameColour,
  overlapOf,
  type RaffleEntry,
  TICKET_NUMBER,
} from "./entries.ts";

const RUN = /^(?:and )?(?:(\p{L}(?:[^\d]*[\p{L}\p{M})])?)[:#. ]*)?(\d+)(?: ?(?:[-‐‑–—−]|to|\.\.) ?(\d+))?\.?$/u;
const THOUSANDS = /\b[1-9]\d{0,2}(,\d{3})+\b/g;
const LONGEST_RANGE = 300;
/** Taken for a colour, such a word would add the tickets that it means to take away. */
const TAKES_AWAY = /\b(less|minus|except|excluding|excl|without|not|but|unsold|void|voided|missing|returned)\b/i;

function runsInLine(line: string, field: string): RaffleEntry[] {
  let colour = "";
  const pieces = line.split(/[,;]|(?<=\d) (?=and )/).map((piece) => piece.trim());
  return pieces.filter(Boolean).map((typed) => {
    const [, named, from, to = from] = (typed.length <= LONGEST_RANGE && RUN.exec(typed)) || [];
    if (from === undefined) throw new InputError({ code: "not-a-ticket-range", typed }, field);
    const [first, last] = [from, to].map((it) => checkWholeNumber(Number(it), { ...TICKET_NUMBER, field }));
    if (last < first) throw new InputError({ code: "tickets-backward", typed }, field);
    if (field === "tickets" && TAKES_AWAY.test(named ?? ""))
      throw new InputError({ code: "tickets-less", typed }, field);
    colour = named === undefined ? colour : checkLabel(named, "A colour", field);
    return { count: last - first + 1, first, colour, name: "", ...(/^0\d/.test(from) && { digits: from.length }) };
  });
}

/** A comma before three digits may part two ranges or the thousands of a number. Only one reading may make sense. */
function readLine(line: string, field: string): RaffleEntry[] {
  const joined = line.replace(THOUSANDS, (number) => number.replaceAll(",", ""));
  const [parted, grouped] = [line, joined].map(
    (reading): Attempt<RaffleEntry[]> =>
      attempt(() => {
        const runs = runsInLine(reading, field);
        checkOverlaps(runs, field);
        return runs;
      }),
  );
  if (parted.ok && grouped.ok && joined !== line)
    throw new InputError({ code: "tickets-ambiguous", typed: line }, field);
  if (parted.ok) return parted.value;
  if (grouped.ok) return grouped.value;
  throw parted.error;
}

function readRuns(text: string, field: string): RaffleEntry[] {
  if (typeof text !== "string") throw new InputError({ code: "not-text", name: "Tickets", found: typeof text }, field);
  checkAtMost(text.length, LIMITS.ticketRangesLength, "characters in its ranges", field);
  const runs = text.split(/[\r\n]+/).flatMap((line) => readLine(tidy(line), field));
  checkOverlaps(runs, field);
  return runs;
}

/** The entries without some unsold tickets. Those need no colour if only one has their numbers. */
function without(entries: readonly RaffleEntry[], unsold: RaffleEntry): RaffleEntry[] {
  const isMeant = (entry: RaffleEntry): boolean => unsold.colour === "" || isSameColour(entry, unsold);
  const found = entries.flatMap((entry) => (isMeant(entry) && overlapOf(entry, unsold)) || []);
  const typed = formatRun(unsold);
  if (found.some((part) => !isSameColour(part, found[0])))
    throw new InputError({ code: "unsold-colour", typed }, "unsold");
  if (found.reduce((total, { count }) => total + count, 0) < unsold.count) {
    throw new InputError({ code: "unsold-not-entered", typed }, "unsold");
  }
  return entries.flatMap((entry) => {
    const gap = isMeant(entry) && overlapOf(entry, unsold);
    if (!gap) return entry;
    const after = gap.first + gap.count;
    const parts = [
      { ...entry, count: gap.first - entry.first },
      { ...entry, first: after, count: entry.first + entry.count - after },
    ];
    return parts.filter(({ count }) => count > 0);
  });
}

/**
 * Reads ranges of numbered tickets. A range with no colour has that of the one before it on its line.
 * @param unsold Ranges to leave out.
 * @throws `RangeError` if a range is unclear or overlaps another, or an unsold ticket is in none.
 * @example
 * parseTickets("Blue 1-250, Red 301-420", "Blue 41-44").length; // 3
 */
export function parseTickets(ranges: string, unsold: string = ""): RaffleEntry[] {
  return readRuns(unsold, "unsold").reduce(without, readRuns(ranges, "tickets"));
}
