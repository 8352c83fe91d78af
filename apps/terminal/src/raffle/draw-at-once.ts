import { note, print, printJson } from "@fairdraw/cli";
import { LIMITS, parseWholeNumber } from "@fairdraw/core/base";
import {
  describeDrum,
  describeTicket,
  drawRaffle,
  EMPTY_RAFFLE,
  PRIZE_COUNT,
  readEntries,
} from "@fairdraw/core/raffle";
import { parseWord } from "@fairdraw/core/random";
import { printable, say } from "@fairdraw/core/words";
import { required } from "../shell/flags.ts";
import { chooseSeed, tellFreshSeed } from "../shell/seed.ts";
import { entriesMissing, readEntryFlags, refuseUnreadLines } from "./entry-flags.ts";
import type { RaffleFlags } from "./register.ts";

/** Runs `raffle draw`. */
export async function drawAtOnce(file: string | undefined, flags: RaffleFlags): Promise<void> {
  const winners = parseWholeNumber(required(flags.winners, "--winners", "3"), PRIZE_COUNT);
  const [seed, word, once] = [chooseSeed(flags), parseWord(flags.word ?? ""), flags.once === true];
  const given = await readEntryFlags(file, flags);
  if (!given) throw entriesMissing();
  const reading = readEntries({ ...EMPTY_RAFFLE, ...given }, LIMITS.entryLines);
  refuseUnreadLines(reading);
  if (reading.mistake) throw reading.mistake;

  const result = drawRaffle(reading.entries, { winners, seed, word, once });
  const notes = reading.notes.map(say);
  if (flags.json) {
    for (const text of notes) note(text);
    return printJson({ ...result, people: reading.people, once });
  }
  tellFreshSeed(flags, seed);
  print(
    say(describeDrum({ ...reading, once })),
    ...notes,
    `Seal: ${result.seal}`,
    ...(word === "" ? [] : [`Word: ${printable(word)}`]),
    ...result.winners.map((ticket, place) => `${place + 1}. ${printable(describeTicket(ticket))}`),
  );
}
