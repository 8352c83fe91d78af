import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { checkCall, checkWholeNumber, InputError, LIMITS, type WholeNumberRule } from "../base/index.ts";
import { createRandom, freshSeed, parseSeed, parseWord } from "../random/index.ts";
import { RaffleDrum, type TicketData } from "./drum.ts";
import { countEntries, type EntryChoice, type EntryCounts, mostWinners, type RaffleEntry } from "./entries.ts";

/** What a raffle's seal covers besides the seed. */
export interface RaffleTerms {
  entries: readonly RaffleEntry[];
  /** As they are announced, in the order of drawing. */
  prizes: readonly string[];
  /** Whether a person may win only once. */
  once: boolean;
}

const LINES_AT_ONCE = 4096;

/** The SHA-256 of a seed and the terms, as docs/draws.md specifies. */
export function raffleSeal(seed: string, { entries, prizes, once }: RaffleTerms): string {
  const hash = sha256
    .create()
    .update(utf8ToBytes(`${parseSeed(seed)}\n${once ? "once" : "each"}\n${prizes.join("\t")}\n`));
  for (let from = 0; from < entries.length; from += LINES_AT_ONCE) {
    const lines = entries
      .slice(from, from + LINES_AT_ONCE)
      .map((it) => `${it.count}\t${it.first}\t${it.colour}\t${it.name}\n`);
    hash.update(utf8ToBytes(lines.join("")));
  }
  return bytesToHex(hash.digest());
}

/** The drum that a seed and a word give. */
export function seededDrum(entries: readonly EntryChoice[], seed: string, word: string = ""): RaffleDrum {
  return new RaffleDrum(entries, createRandom(seed, { label: "raffle/tickets", word }));
}

/** A drum's tickets in turn. Under `once`, those of a name that has come are passed over. */
export function* winningTickets(drum: RaffleDrum, once: boolean): Generator<TicketData, void> {
  const names = new Set<string | null>();
  for (let ticket = drum.getNextItem(); ticket !== null; ticket = drum.getNextItem()) {
    if (names.has(ticket.name)) continue;
    if (once && ticket.name !== null) names.add(ticket.name);
    yield { ...ticket };
  }
}

/** @throws {@link InputError} if the entries cannot give so many winners. */
export function checkEnoughFor(prizes: number, counts: EntryCounts, once: boolean, field: string): void {
  const most = mostWinners(counts, once);
  if (prizes > most)
    throw new InputError({ code: "too-many-prizes", prizes, most, isOfPeople: most < counts.tickets }, field);
}

/** How {@link drawRaffle} draws. */
export interface DrawRaffleOptions {
  /** From 1 to 1,000; 1 by default. */
  winners?: number;
  /** A fresh one by default. */
  seed?: string;
  word?: string;
  /** Whether a person may win only once. */
  once?: boolean;
}

/** What {@link drawRaffle} gives. */
export interface RaffleResult {
  seed: string;
  word: string;
  seal: string;
  /** How many there are. */
  tickets: number;
  winners: TicketData[];
}

/** How many prizes a raffle can have. */
export const PRIZE_COUNT: WholeNumberRule = {
  name: "The number of winners",
  min: 1,
  max: LIMITS.rafflePrizes,
  field: "winners",
};

/**
 * Draws a raffle's winners at once, as `fairdraw raffle draw` does.
 * @throws `RangeError` if an entry is wrong, or there are too few for so many winners.
 * @example
 * drawRaffle(parseTickets("Blue 1-250, Red 301-420"), { seed: "42" }).winners; // Blue 171
 */
export function drawRaffle(entries: readonly EntryChoice[], options: DrawRaffleOptions = {}): RaffleResult {
  checkCall("drawRaffle", entries, options);
  const { winners = 1, seed = freshSeed(), word = "", once = false } = options;
  checkWholeNumber(winners, PRIZE_COUNT);
  const drum = seededDrum(entries, seed, word);
  const tickets = drum.numberRemaining();
  checkEnoughFor(winners, once ? countEntries(drum.entries) : { tickets, people: 0, unnamed: 0 }, once, "winners");
  const coming = winningTickets(drum, once);
  return {
    seed: parseSeed(seed),
    word: parseWord(word),
    seal: raffleSeal(seed, { entries: drum.entries, prizes: [], once }),
    tickets,
    winners: Array.from({ length: winners }, () => coming.next().value as TicketData),
  };
}
