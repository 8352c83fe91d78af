import { InputError, isOwnMachine, tidyItem } from "@fairdraw/core/base";
import {
  describeDrum,
  formatRun,
  type RaffleHost,
  type RafflePrize,
  type RaffleSnapshot,
  type RaffleView,
  sharingWarning,
  ticketFact,
} from "@fairdraw/core/raffle";
import { raffleLink, sealedRecord } from "@fairdraw/core/records";
import { ENGLISH, type RoomWords } from "@fairdraw/core/room-words";
import { countOf, formatCount, printable, say } from "@fairdraw/core/words";
import { unusedPath } from "../../saving/unused-path.ts";

/**
 * Prizes as a draft holds them.
 * @throws {@link InputError} if one is empty.
 */
export function prizesOf(typed: readonly string[]): string {
  const prizes = typed.map(tidyItem);
  if (prizes.includes("")) throw new InputError({ code: "empty-raffle-prize" }, "prizes");
  return prizes.join("\n");
}

/** What the entries came to, with all that the host should know of them before the draw. */
export function readingLines({ draft, reading }: RaffleSnapshot): string[] {
  return [describeDrum({ ...reading, once: draft.once }), ...reading.problems, ...reading.notes].map(say);
}

/** All that the seal will cover, for a last look, or else why there can be none yet. */
export function termsLines(snapshot: RaffleSnapshot, mostEntries: number): string[] {
  const { settings, problems } = snapshot.reading;
  if (settings instanceof InputError) {
    return [...readingLines(snapshot), ...(problems.length > 0 ? [] : [settings.message])];
  }
  const { prizes, entries } = settings;
  const listed = entries.slice(0, mostEntries).map((entry) => {
    const tickets = `${countOf(entry.count, "ticket")}, ${formatRun(entry)}`;
    return `  ${entry.name === "" ? tickets : `${entry.name}: ${tickets}`}`;
  });
  const more = entries.length - listed.length;
  return [
    ...readingLines(snapshot),
    "Prizes, in the order of drawing:",
    ...prizes.map((prize) => `  ${prize}`),
    "Entries:",
    ...listed,
    ...(more > 0 ? [`  and ${formatCount(more)} more`] : []),
  ].map(printable);
}

/** A prize by its number, with its winner and those who were absent. */
export function prizeLine(
  { prize, winner, absent }: RafflePrize,
  place: number,
  { say, tell }: RoomWords = ENGLISH,
): string {
  const tickets = absent.map((ticket) => tell(ticketFact(ticket)));
  const redrawn = absent.length > 0 ? `. ${tell({ code: "after-absent", tickets })}` : "";
  const text = winner ? tell(ticketFact(winner)) : say("prize-not-drawn");
  return printable(
    say("label-and-text", { label: say("numbered-prize", { place: place + 1, prize }), text }) + redrawn,
  );
}

/** How far a raffle has come, as in `1 of 3 prizes drawn`. */
export function describeProgress({ prizes }: RaffleView): string {
  return `${formatCount(prizes.filter(({ winner }) => winner).length)} of ${countOf(prizes.length, "prize")} drawn`;
}

/** A sealed raffle as it stands: its seal, its word, the winners so far and, at the end, its seed. */
export function stateLines(view: RaffleView): string[] {
  const { seal, word, seed, prizes } = view;
  return [
    `Seal: ${seal}`,
    ...(word === "" ? [] : [`Word: ${printable(word)}`]),
    ...prizes.filter(({ winner }) => winner).map((prize, place) => prizeLine(prize, place)),
    ...(seed === null ? [] : [`Seed: ${printable(seed)}`]),
  ];
}

/** What a reader can compare with what the room saw. */
export function proofOfRaffle(view: RaffleView): string[] {
  const heading = `${printable(view.title || "Raffle")}${view.over ? "" : " (still open)"}: ${describeProgress(view)}`;
  return [heading, say(describeDrum(view)), ...stateLines(view)];
}

/** The link that proves a finished raffle, if it can have one. */
export function linkToRaffle(host: RaffleHost, site: string): string | null {
  const { sealed } = host.saved();
  return sealed ? raffleLink(site, sealedRecord(sealed)) : null;
}

/**
 * How others can check a finished raffle, with the warning that is due before its file is shared.
 * @param file Where it is saved, if it has a file of its own.
 */
export function sharingLines(host: RaffleHost, site: string, file?: string): string[] {
  const [{ sealed }, link] = [host.saved(), linkToRaffle(host, site)];
  const warning = sealed && sharingWarning(sealed);
  const proof = file ? `fairdraw verify checks the record: ${printable(file)}` : "The evening's record is the proof.";
  return [
    ...(link ? [`Proof: ${link}`] : []),
    ...(link && isOwnMachine(site) ? ["Phones cannot open that link, which leads to this computer."] : []),
    ...(warning ? [say(warning)] : []),
    ...(link && !isOwnMachine(site) ? [] : [proof]),
  ];
}

/**
 * Writes a finished raffle's certificate. Only this loads the code for PDFs.
 * @returns What to tell the host.
 */
export async function writeCertificate(host: RaffleHost, path: string, paper?: string): Promise<string> {
  const view = host.view();
  if (!view) throw new InputError({ code: "raffle-not-sealed" });
  const { writeDocument } = await import("../../paper/write-document.ts");
  return writeDocument(unusedPath(path), { ...view, startedAt: host.saved().sealed?.startedAt }, { paper });
}
