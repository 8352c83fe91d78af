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

/* The small words are those of all the room's languages. In capitals, `Y` or `DE` before a number names a series. */
const BETWEEN_RUNS = /[,;]|(?:^|(?<=\d) |(?<=[,;]) ?)(?:and|y|et|und) /;
const RUN =
  /^(?:(\p{L}(?:[^\d]*[\p{L}\p{M})°])?)[:#. ]*)?(\d+)(?: ?(?:[-‐‑–—−]|\.\.|to|hasta(?: el)?|a[lu]?|à|bis) ?(\d+))?\.?$/iu;
/** What leads from a colour to its first number, as in `Azul del 1 al 250` or `Grün Nr. 7`. */
const LEAD_IN = /(?:(?:^|:? )(?:[Ff]rom|[Dd](?:el?|u|esde(?: el)?)|[Vv]on|[Nn][or°º]))+$/;
const THOUSANDS = /\b[1-9]\d{0,2}(,\d{3})+\b/g;
const DOTTED_THOUSANDS = /\b[1-9]\d{0,2}(\.\d{3})+\b/g;
const LONGEST_RANGE = 300;
/** Taken for a colour, such a word would add the tickets that it means to take away. */
const TAKES_AWAY = anyWordOf(
  "less|minus|except|excluding|excl|without|not|but|unsold|void|voided|missing|returned",
  "menos|excepto|salvo|sin|no vendidos?|anulados?|devueltos?",
  "moins|sauf|excepté|sans|hors|invendus?|non vendus?|annulés?",
  "ohne|au(ß|ss)er|abzüglich|nicht|unverkaufte?|ungültige?",
);
/** Taken for a colour, it would leave only the two ends of a range. */
const SPANS = anyWordOf("between|entre|zwischen");

function anyWordOf(...words: string[]): RegExp {
  return new RegExp(`(?<!\\p{L})(${words.join("|")})(?!\\p{L})`, "iu");
}

function runsInLine(line: string, field: string): RaffleEntry[] {
  let colour = "";
  const pieces = line.split(BETWEEN_RUNS).map((piece) => piece.trim());
  return pieces.filter(Boolean).map((typed) => {
    const plain = typed.normalize("NFC").replace(DOTTED_THOUSANDS, (number) => number.replaceAll(".", ""));
    const [, before = "", from, to = from] = (plain.length <= LONGEST_RANGE && RUN.exec(plain)) || [];
    const named = before.replace(LEAD_IN, "");
    if (from === undefined || SPANS.test(named)) throw new InputError({ code: "not-a-ticket-range", typed }, field);
    const [first, last] = [from, to].map((it) => checkWholeNumber(Number(it), { ...TICKET_NUMBER, field }));
    if (last < first) throw new InputError({ code: "tickets-backward", typed }, field);
    if (field === "tickets" && TAKES_AWAY.test(named)) throw new InputError({ code: "tickets-less", typed }, field);
    colour = named === "" ? colour : checkLabel(named, "A colour", field);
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
