import { countOf, formatCount, listInWords, printable, quote } from "./phrases.ts";

type Typed = { typed: string };
type Texts = { texts: string[] };
type Ticket = { name: string | null; colour: string | null; number: string; hasName: boolean; hasColour: boolean };
type OnLine = { line: number; cause: string };

const MOST_QUOTED = 5;

function some({ texts }: Texts): string {
  const more = texts.length - MOST_QUOTED;
  return listInWords([...texts.slice(0, MOST_QUOTED).map(quote), ...(more > 0 ? [`${formatCount(more)} more`] : [])]);
}

/** Raffles: their entries, their draw and their records. */
export const RAFFLE = {
  "no-entries": "There are no entries. Give ranges of tickets, like Blue 1-250, or a list of names.",
  "not-an-entry": 'An entry is an object, such as { name: "Kitchen", count: 3 }. parseEntrants makes them from text.',
  "raffle-over-limit": (it: { what: string; limit: number; found: string }): string =>
    `A raffle can have at most ${formatCount(it.limit)} ${it.what}, not ${it.found}.`,
  "not-a-ticket-range": (it: Typed): string =>
    `${quote(it.typed)} is no range of tickets. Write them like Blue 1-250, Red 7, with the colour first.`,
  "tickets-backward": (it: Typed): string =>
    `${quote(it.typed)} runs backward. Give the lower number first, and both in full.`,
  "tickets-ambiguous": (it: Typed): string =>
    `In ${quote(it.typed)} a comma could part two ranges or mark thousands. Put a space after it, or write numbers like 1000.`,
  "tickets-less": (it: Typed): string =>
    `${quote(it.typed)} would add tickets to the drum. Give them as unsold, or write the ranges around them.`,
  "tickets-overlap": (it: { one: string; other: string; shared: string }): string =>
    `${printable(it.one)} and ${printable(it.other)} overlap: ${printable(it.shared).replace(/(?<=\d)-(?=\d)/, "–")} would be in the drum twice.`,
  "unsold-colour": (it: Typed): string => `More than one colour has the unsold ${it.typed}. Write its colour in front.`,
  "unsold-not-entered": (it: Typed): string =>
    `The unsold ${printable(it.typed)} is not all among the tickets, or is struck out twice.`,

  "entries-not-text": "The file is not plain text. Save the names as CSV or as text, in UTF-8.",
  "no-column-of-names":
    "No column has names. Head one Name or, for tickets that have only numbers, give them as ranges.",
  "which-column-counts": (it: { headings: string[] }): string =>
    `It is unclear whether the number of tickets is under ${listInWords(it.headings.map(quote), "or")}. ` +
    "Head one column Tickets, or leave the others out.",
  "entry-line": (it: OnLine): string => `Line ${formatCount(it.line)}: ${it.cause}`,
  "entries-given-up": (it: { line: number }): string =>
    `Line ${formatCount(it.line)} cannot be read either, and those after it were not tried.`,
  "count-missing":
    "It has no number of tickets, though other lines do. Give each line one. A title needs the headings Name and Tickets under it.",
  "name-missing": "It has no name.",
  "cell-too-many": (it: Typed): string =>
    `It has ${quote(it.typed)} besides a name and a count. Put a name that has a comma in quotes, or head the columns Name and Tickets.`,
  "cell-without-heading": (it: Typed): string =>
    `It has ${quote(it.typed)} beyond the last heading. Put a name or a number that has a comma in quotes.`,
  "numbers-differ": (it: { count?: number; found: number }): string =>
    `It has ${countOf(it.found, "ticket number")}${it.count ? `, but a count of ${formatCount(it.count)}` : ""}.`,
  "lines-are-no-entries": (it: Texts): string => `Left out as a title, headings or a total: ${some(it)}.`,
  "entry-columns-left-out": (it: Texts): string => `Columns that were not read: ${some(it)}.`,
  "names-repeated": (it: Texts): string =>
    `On more than one line, and so one person with all those tickets: ${some(it)}.`,
  "names-alike": (it: Texts): string =>
    `These differ only in their capitals, and count as different people: ${some(it)}.`,
  "names-odd": (it: Texts): string => `In the drum, though they look like a heading or a total: ${some(it)}.`,
  "counts-run-on":
    "The numbers go up by one on each line, and were read as how many tickets each person has. If they only number the tickets, head the columns Name and Ticket numbers.",
  "names-with-counts": (it: Texts): string =>
    `Read as names, number and all: ${some(it)}. To give a count, put it after a comma on every line.`,

  "no-raffle-prizes": "There are no prizes. Give at least one.",
  "empty-raffle-prize": "A prize cannot be empty. Give it a name, such as First prize.",
  "prize-line": (it: OnLine): string => `Prize on line ${formatCount(it.line)}: ${it.cause}`,
  "too-many-prizes": (it: { prizes: number; most: number; isOfPeople: boolean }): string =>
    `There are ${countOf(it.prizes, "prize")}, but only ` +
    (it.isOfPeople
      ? `${countOf(it.most, "person", "people")} who may each win once.`
      : `${countOf(it.most, "ticket")}.`),
  "share-needs-takings": "A share of the takings comes to nothing so far. Give the price of a ticket, or the takings.",

  "drum-holds": (it: { tickets: number; people: number; once: boolean }): string => {
    const rule = it.once ? "Each person can win once." : "A person can win with each ticket.";
    const people = it.people > 0 ? `, held by ${countOf(it.people, "person", "people")}. ${rule}` : ".";
    return `${countOf(it.tickets, "ticket")}${people}`;
  },
  "raffle-ticket": ({ name, colour, number, hasName }: Ticket): string =>
    hasName ? `${name} (${colour ?? "ticket"} ${number})` : `${colour ?? "Ticket"} ${number}`,
  "raffle-winner": (it: { prize: string; ticket: string; isRedraw: boolean }): string =>
    printable(`${it.prize}${it.isRedraw ? ", drawn again" : ""}: ${it.ticket}`),
  "raffle-not-sealed": "The raffle is still being set up. Seal it first.",
  "raffle-is-sealed": "The raffle is sealed, so its entries and prizes cannot change.",
  "raffle-has-begun": "The raffle has its lucky word or its first ticket, so it cannot be set up again.",
  "raffle-over": "This raffle is over.",
  "raffle-word-too-late": "The lucky word must come before the first ticket.",
  "raffle-has-word": "This raffle already has its lucky word.",
  "raffle-empty-word": "The lucky word is empty. Type one, or draw the first ticket without.",
  "all-prizes-drawn": "Every prize has been drawn. Draw one again if its winner is absent, or end the raffle.",
  "nothing-to-redraw": "No ticket has been drawn yet.",
  "too-many-redraws": (it: { limit: number }): string => `A raffle can have ${formatCount(it.limit)} redraws.`,
  "drum-empty": (it: { once: boolean }): string =>
    it.once ? "Everyone has been drawn once, so no ticket is left." : "No ticket is left in the drum.",
  "ask-redraw": "Draw this prize again?",
  "redraw-effect": (it: { prize: string; ticket: string }): string =>
    printable(`${it.ticket} is recorded as absent and loses ${it.prize}. This cannot be undone.`),
  "yes-redraw": "Draw again",
  "ask-end-raffle": "End the raffle?",
  "raffle-end-effect": (it: { undrawn: number; hidesSeal?: boolean }): string =>
    `${it.undrawn > 0 ? `${countOf(it.undrawn, "prize")} will stay undrawn. ` : ""}` +
    (it.hidesSeal ? "Nothing can be drawn again." : "The seed is revealed, and nothing can be drawn again."),
  "yes-end-raffle": "End the raffle",

  "file-holds-names": "The file holds the name of every entrant. Share it only with those who may see them.",
  "terms-break-seal": "The seed, the entries and the prizes do not match the seal, so one of them was changed.",
  "raffle-seed-not-fresh": "The raffle's seed is said to be a fresh one, but was typed.",
  "raffle-word-differs": (it: { word: string; chosen: string }): string =>
    `The raffle's word is ${quote(it.word)}, but its moves chose ${quote(it.chosen)}.`,
  "fault-in-raffle": (it: { move: number; type: string; cause: string }): string =>
    `Move ${it.move} (${it.type}): ${it.cause}`,
  "amounts-not-as-sealed": "The amounts in its accounts are not those of the prizes under the seal.",
  "in-raffle": (it: { raffle: number; cause: string }): string => `Raffle ${it.raffle}: ${it.cause}`,
  "raffle-wrongly-private": (it: { isMarked: boolean }): string =>
    `The record is ${it.isMarked ? "" : "not "}marked as private, which does not fit its moves.`,
  "raffle-agrees": (it: { sealed: boolean }): string =>
    it.sealed
      ? "The record agrees with its replay: the seed, the entries and the prizes match the seal, and give the tickets recorded. " +
        "Anyone can write a record that agrees with itself, so compare the seal and the word with those that the room saw before the first ticket."
      : "The record is consistent: its seed gives the tickets recorded. The host typed the seed, so this does not show that the draw was left to chance.",
  "raffle-seed-typed": "The host typed a raffle's seed, so its seal does not show that the draw was left to chance.",
  "raffle-without-word": "The raffle had no lucky word, so the host could know the winners before showing the seal.",
  "prizes-undrawn": (it: { count: number }): string =>
    `${countOf(it.count, "prize")} of the raffle had no ticket drawn.`,
};
