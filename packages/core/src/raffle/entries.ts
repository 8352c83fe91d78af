import { checkWholeNumber, InputError, LIMITS, tidyItem, type WholeNumberRule } from "../base/index.ts";
import { formatCount } from "../words/index.ts";

/** Some tickets with numbers in a row. The colour and the name may be empty. */
export interface RaffleEntry {
  count: number;
  first: number;
  colour: string;
  name: string;
  /** Present if the numbers are printed with zeros in front: how many digits they have. The seal does not cover it. */
  digits?: number;
}

/** An entry as a program gives it. It has one ticket unless it says, and without `first` it is numbered on from 1. */
export type EntryChoice = Partial<RaffleEntry>;

/** How many tickets one entry can have. */
export const TICKET_COUNT: WholeNumberRule = {
  name: "The number of tickets",
  min: 1,
  max: LIMITS.tickets,
  field: "entries",
};
/** What can be printed on a ticket. */
export const TICKET_NUMBER: WholeNumberRule = { name: "A ticket's number", min: 0, max: 10 ** 15, field: "entries" };
const DIGITS: WholeNumberRule = { name: "The digits of a ticket's number", min: 1, max: 16, field: "entries" };

/** A ticket's number as it is printed. */
export function printedNumber(ticket: number, digits: number = 0): string {
  return String(ticket).padStart(digits, "0");
}

/** An entry's numbers as they are typed, such as `Blue 001-250`. */
export function formatRun({ count, first, colour, digits }: RaffleEntry): string {
  const numbers = [...new Set([first, first + count - 1])].map((ticket) => printedNumber(ticket, digits));
  return `${colour} ${numbers.join("-")}`.trim();
}

/** Whether two entries are of one colour, in any letter case. */
export function isSameColour(one: RaffleEntry, other: RaffleEntry): boolean {
  return one.colour === other.colour || one.colour.toLowerCase() === other.colour.toLowerCase();
}

/** The tickets that two entries both have, as part of the first; `null` if none. */
export function overlapOf(one: RaffleEntry, other: RaffleEntry): RaffleEntry | null {
  const first = Math.max(one.first, other.first);
  const count = Math.min(one.first + one.count, other.first + other.count) - first;
  return count > 0 ? { ...one, first, count } : null;
}

/** @throws {@link InputError}, naming the tickets, if any is entered twice. */
export function checkOverlaps(entries: readonly RaffleEntry[], field: string): void {
  const byColour = new Map<string, RaffleEntry[]>();
  for (const entry of entries) {
    const colour = entry.colour.toLowerCase();
    (byColour.get(colour) ?? byColour.set(colour, []).get(colour))?.push(entry);
  }
  for (const runs of byColour.values()) {
    runs.sort((a, b) => a.first - b.first);
    for (let place = 1; place < runs.length; place++) {
      const twice = overlapOf(runs[place - 1], runs[place]);
      if (!twice) continue;
      const [one, other, shared] = [runs[place - 1], runs[place], twice].map(formatRun);
      throw new InputError({ code: "tickets-overlap", one, other, shared }, field);
    }
  }
}

/**
 * A name, a colour or a prize as the seal takes it.
 * @param what How a message begins.
 */
export function checkLabel(text: string, what: string, field: string): string {
  if (typeof text !== "string") throw new InputError({ code: "not-text", name: what, found: typeof text }, field);
  const [label, limit] = [tidyItem(text), LIMITS.listItemLength];
  if (label.length <= limit || [...label].length <= limit) return label;
  throw new InputError({ code: "text-too-long", name: what, limit }, field);
}

/** @throws {@link InputError} if there are more than the limit. */
export function checkAtMost(found: number, limit: number, what: string, field: string): void {
  if (found > limit) throw new InputError({ code: "raffle-over-limit", what, limit, found: formatCount(found) }, field);
}

/** What {@link checkEntries} has made. A million entries pass through it twice, and a second copy would take 100 MB. */
const CHECKED = new WeakSet<readonly EntryChoice[]>();

/**
 * Checks a raffle's entries, and fills in what was left out.
 * @throws {@link InputError} if one is wrong, a ticket is there twice, or a limit is passed.
 */
export function checkEntries(choices: readonly EntryChoice[], mostLines: number = LIMITS.entryLines): RaffleEntry[] {
  if (!Array.isArray(choices) || choices.length === 0) throw new InputError({ code: "no-entries" }, "entries");
  checkAtMost(choices.length, mostLines, "lines of entries", "entries");
  if (CHECKED.has(choices)) return choices;
  let [next, tickets, named] = [1, 0, 0];
  const entries = choices.map((choice: EntryChoice): RaffleEntry => {
    if (typeof choice !== "object" || choice === null) throw new InputError({ code: "not-an-entry" }, "entries");
    const { count = 1, first = next, colour = "", name = "", digits } = choice;
    const entry = {
      count: checkWholeNumber(count, TICKET_COUNT),
      first: checkWholeNumber(first, TICKET_NUMBER),
      colour: checkLabel(colour, "A colour", "entries"),
      name: checkLabel(name, "A name", "entries"),
    };
    if (choice.first === undefined) next += count;
    tickets += count;
    if (entry.name !== "") named += count;
    return digits === undefined ? entry : { ...entry, digits: checkWholeNumber(digits, DIGITS) };
  });
  checkAtMost(tickets, LIMITS.tickets, "tickets", "entries");
  checkAtMost(named, LIMITS.namedTickets, "tickets that have names", "entries");
  checkOverlaps(entries, "entries");
  CHECKED.add(entries);
  return entries;
}

/** What some entries come to. */
export interface EntryCounts {
  tickets: number;
  /** The different names. */
  people: number;
  /** The tickets that have no name. */
  unnamed: number;
}

/** Counts the tickets and the people. */
export function countEntries(entries: readonly RaffleEntry[]): EntryCounts {
  const names = new Set<string>();
  let [tickets, unnamed] = [0, 0];
  for (const { name, count } of entries) {
    tickets += count;
    if (name === "") unnamed += count;
    else names.add(name);
  }
  return { tickets, people: names.size, unnamed };
}

/** How many tickets can win before none is left. */
export function mostWinners({ tickets, people, unnamed }: EntryCounts, once: boolean): number {
  return once ? people + unnamed : tickets;
}
