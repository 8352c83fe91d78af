import { countOf, formatCount, listInWords, printable, quote } from "./phrases.ts";

/** A column of a log. Its index counts from 0, and its heading is empty if there is no header. */
type Column = { index: number; heading: string };
type Columns = { columns: readonly Column[] };
type Typed = { typed: string };
/** How a log writes what was drawn. */
type Written = { notation: "number" | "call" | "card" | "word" | "pocket" | "digit" };

const SEPARATORS = { "\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars", " ": "spaces" };
const UNSEPARATED = { "": "Each character is an outcome.", json: "The log is JSON, with a column for each key." };
const NOTATIONS = {
  number: "numbers",
  call: "bingo calls",
  card: "cards",
  word: "outcomes",
  pocket: "numbers",
  digit: "digits",
};
const FIRST = { dmy: "day", mdy: "month" };

function nameColumns({ columns }: Columns): string {
  const names = columns.map(({ heading, index }) => (heading === "" ? String(index + 1) : quote(heading)));
  const isRun = names.length > 3 && columns.every(({ index }, i) => index === columns[0].index + i);
  const shown = names.length > 12 ? [...names.slice(0, 11), `${names.length - 11} more`] : names;
  return `column${names.length > 1 ? "s" : ""} ${isRun ? `${names[0]} to ${names.at(-1)}` : listInWords(shown)}`;
}

/** Outcomes in a sentence: a few by name, and a run of numbers by its ends. */
function nameOutcomes(names: readonly string[]): string {
  const run = names.filter((name, i) => name === String(Number(names[0]) + i));
  const shown = run.length > 2 ? [`${run[0]}-${run.at(-1)}`, ...names.filter((name) => !run.includes(name))] : names;
  return listInWords(shown.length > 8 ? [...shown.slice(0, 7), `${shown.length - 7} more`] : shown);
}

/** How a log of draws was read, what was doubtful, and why it or one of its rows was refused. */
export const LOGS = {
  "read-cells": (it: { separator: keyof typeof SEPARATORS | keyof typeof UNSEPARATED; hasHeader: boolean }): string =>
    it.separator === "" || it.separator === "json"
      ? UNSEPARATED[it.separator]
      : `Cells are separated by ${SEPARATORS[it.separator]}, with ${it.hasHeader ? "a" : "no"} header.`,
  "read-titles": (it: { titles: { number: number; text: string }[] }): string =>
    `Passed over as a title: ${listInWords(it.titles.map(({ number, text }) => `line ${number} (${quote(text)})`))}.`,
  "read-draw": (it: Columns & Written): string => `The draw is the ${NOTATIONS[it.notation]} in ${nameColumns(it)}.`,
  "read-dates": (it: Columns & { order?: keyof typeof FIRST }): string =>
    `Dates are in ${nameColumns(it)}${it.order ? `, ${FIRST[it.order]} first` : ""}.`,
  "read-others": (it: Columns): string => `Not part of the draw: ${nameColumns(it)}.`,
  "read-bonus": (it: { pick: number; withBonus: number }): string =>
    `The first ${it.pick} numbers of a draw are sorted and the rest are not, so they are left out as a bonus (--pick ${it.withBonus} keeps them).`,
  "read-shuffles": (it: { pool: string }): string =>
    `Each row is a shuffle of ${it.pool}, taken to start in ascending order.`,
  "read-draws": (it: { pick: number; pool: string; isGuessed: boolean }): string =>
    `Each row is a draw of ${it.pick} from ${it.pool}${it.isGuessed ? ", as no higher number came (--pool sets it)" : ""}.`,
  "read-outcomes": (it: { pick?: number; isTally?: boolean; names: readonly string[]; isEven: boolean }): string =>
    `${it.isTally ? "The rows are a tally" : it.pick === undefined ? "The log is one run" : `Each row has ${it.pick}`} of ${it.names.length} outcomes that ${it.isEven ? "are taken to be equally likely" : "have the weights given"}${it.isTally ? "" : " and may repeat"}: ${nameOutcomes(it.names)}.`,
  "read-across": "The outcomes are in the first row, and their counts in the second.",
  "read-order": "The numbers are one order, and the rows stand in the order that it started from.",
  "read-total": (it: Typed): string => `Passed over as the total: the last row (${quote(it.typed)}).`,
  "read-copies": (it: Columns & { rows: number }): string =>
    `Rows that agree in the draw and in ${nameColumns(it)} are one draw, so ${countOf(it.rows, "row was", "rows were")} merged.`,
  "read-comments": (it: { rows: number }): string =>
    `Passed over: ${countOf(it.rows, "comment or total", "comments or totals")}.`,
  "read-days": (it: { first: string; last: string }): string => `The draws run from ${it.first} to ${it.last}.`,
  "read-outside": (it: { rows: number }): string => `Outside the dates asked for: ${countOf(it.rows, "row")}.`,
  "read-headers": (it: { rows: number }): string => `Passed over: ${countOf(it.rows, "copy", "copies")} of the header.`,

  "rows-skipped": ({ rows, named }: { rows: number; named: string[] }): string =>
    `Skipped ${countOf(rows, "bad row")}. ${named.join(" ")}${rows > named.length ? ` And ${formatCount(rows - named.length)} more.` : ""}`,
  "pick-cuts-sorted": ({ pick }: { pick: number }): string =>
    `The first ${countOf(pick + 1, "number")} of each draw are sorted, so the first ${pick} are its lowest and will look biased. Check --pick.`,
  "may-be-order": "If this is one order that was drawn once, give --order to test it for a trend.",
  "may-be-digits": "If each digit is drawn by itself, as in a Pick 3, give --repeats to test the digits.",
  "rows-may-be-copies": (it: Columns): string =>
    `Some rows agree in the draw and in ${nameColumns(it)}, and are counted as draws that came again. If one draw takes several rows, add a column with each draw's number.`,
  "too-many-to-sort": "There are too many draws to sort by date, so the later ones are taken in the order of the file.",
  "date-order-unclear": (it: Typed & { isIgnored: boolean }): string =>
    `Dates such as ${quote(it.typed)} may have the day or the month first${it.isIgnored ? ", so the draws are taken in the order of the file" : ""}. Give --date-order dmy or --date-order mdy.`,
  "audit-since": (it: { day: string }): string => `audit the draws from then on, with --since ${it.day}`,
  "audit-apart": "audit the rows above and below that apart, or add dates and give --since",

  "log-too-large": "A log can be at most 1 GB. Audit it in parts.",
  "json-too-large": "A JSON document can be at most 20 MB. Save it as JSON Lines, with one draw a line.",
  "not-valid-json": (it: { reason: string }): string =>
    `This is not valid JSON: ${printable(it.reason).slice(0, 200)}.`,
  "log-not-text": "This is not a text file. Save a spreadsheet as CSV, and unpack an archive.",
  "log-has-no-draws": (it: { from?: number }): string =>
    `${it.from ? `No draws were found from line ${it.from} on` : "The log is empty"}. Give one draw a row, as numbers (3 12 41), cards (As Kd), calls (B-7) or words (heads).`,
  "log-has-no-dates":
    "--since and --until need dates, and the log has none that can be read. Add a column of dates such as 2015-10-07, or leave those out.",
  "log-unreadable": (it: { first: string }): string => `No row could be read. ${it.first}`,
  "log-outside-dates": "No draw lies within --since and --until.",
  "log-splits-draws": (it: Columns): string =>
    `Rows that agree in ${nameColumns(it)} never repeat a ball, so they seem to be one draw. Put each draw on one row, or give --pick 1 if each row is a draw.`,
  "log-mixes-dice": (it: Columns): string =>
    `The rolls are of different dice, going by ${nameColumns(it)}. Audit the rows of each die apart.`,
  "log-draws-too-long": (it: { pick: number; limit: number }): string =>
    `A draw can have at most ${formatCount(it.limit)} items, and these have ${formatCount(it.pick)}. Give --pick, or --order if they are one long order.`,
  "log-exceeds-pool": (it: { pick: number }): string =>
    `The draws have ${it.pick} items, more than the whole pool. Check --pool, or give --pick.`,
  "columns-unclear": (it: Columns): string =>
    `It is not plain ${it.columns.length > 1 ? `which of ${nameColumns(it)} hold` : "which column holds"} the draw. Choose with --columns.`,
  "repeats-unclear":
    "Many rows hold a number twice. That is a fault in a lottery or a shuffle. If these are dice or digits, give --repeats.",
  "tally-unclear": (it: Columns): string =>
    `The numbers in ${nameColumns(it)} may be counts and not draws. If each row is an outcome and its count, give --counts.`,
  "tally-across": "The second row may hold counts and not a draw. If it counts the outcomes above it, give --counts.",
  "tally-needs-two": "A tally has a column of outcomes and one of their counts. Choose those two with --columns.",
  "order-unclear": (it: Columns): string =>
    `No number comes twice in ${nameColumns(it)}. If that is one order, such as a draft or a waiting list, give --order.`,
  "order-needs-one": "An order is one column or one line of numbers. Choose it with --columns.",
  "order-too-long": (it: { limit: number }): string => `An order can have at most ${formatCount(it.limit)} numbers.`,
  "outcomes-too-many": (it: { limit: number }): string =>
    `There can be at most ${formatCount(it.limit)} different outcomes. Check --columns.`,
  "weights-unclear": (it: { names: readonly string[] }): string =>
    it.names.length < 2
      ? `Only ${it.names[0]} ever comes. Name all that can come, with --weights.`
      : `The outcomes ${nameOutcomes(it.names)} need not be equally likely. Say how likely each is, with --weights.`,
  "not-an-outcome-weight": (it: Typed): string =>
    `${quote(it.typed)} will not do as a weight. Name two or more outcomes, each once with a number above 0, as in red=18,black=18,green=2.`,
  "flags-clash": (it: { flags: readonly string[] }): string =>
    `${listInWords(it.flags.map((flag) => `--${flag}`))} do not go together. Leave one out.`,
  "not-a-log-option": (it: Typed & { known: readonly string[] }): string =>
    `${quote(it.typed)} is not an option of the audit. Those are ${listInWords(it.known)}.`,
  "no-such-column": (it: Columns & Typed): string =>
    `The log has no column ${quote(it.typed)}. It has ${nameColumns(it)}.`,
  "column-twice": "--columns names a column twice. Give each once.",
  "not-a-pool": (it: Typed): string =>
    `${quote(it.typed)} is not a pool. Give its lowest and highest number, as in 1-69.`,
  "pool-for-cards": "Cards need no --pool. Leave it out.",
  "pick-exceeds-pool": (it: { pick: number; size: number }): string =>
    `A pool of ${it.size} cannot give ${it.pick} numbers. Check --pool and --pick.`,
  "pick-exceeds-draws": (it: { pick: number; length: number }): string =>
    `--pick is ${it.pick}, but the draws have only ${it.length}. Give a smaller one.`,
  "not-a-date-order": (it: Typed): string =>
    `The date order is dmy (day first) or mdy (month first), not ${quote(it.typed)}.`,
  "not-a-day": (it: Typed): string => `${quote(it.typed)} is not a date. Write it as in 2015-10-07.`,
  "day-unclear": (it: Typed & { days: string[] }): string =>
    `${quote(it.typed)} may be ${it.days.join(" or ")}. Write it as one of those.`,
  "since-after-until": "--since is later than --until, which leaves no draws. Swap them.",

  "line-too-long": (it: { line: number }): string =>
    `Line ${it.line} is longer than 1 MB, the limit for a row. Put one draw on a line.`,
  "quote-unclosed": (it: { line: number }): string =>
    `Line ${it.line} opens a quote that never closes. Close it or take it out.`,
  "bad-row": (it: { line: number; cause: string; isSkipped: boolean }): string =>
    `Line ${it.line}: ${it.cause}${it.isSkipped ? "" : " Correct the row, or leave such rows out with --skip-bad-rows."}`,
  "row-quotes-unpaired": "Its quotes do not pair up.",
  "row-too-wide": (it: { cells: number; width: number }): string =>
    `It has ${it.cells} cells, where the other rows have ${it.width}.`,
  "row-has-no-draw": "It has no draw.",
  "row-has-a-gap": "A cell of the draw is empty.",
  "row-has-no-date": (it: Typed): string => (it.typed === "" ? "It has no date." : `${quote(it.typed)} is not a date.`),
  "row-date-reversed": (it: Typed & { order: keyof typeof FIRST }): string =>
    `${quote(it.typed)} does not have the ${FIRST[it.order]} first, as the other dates do.`,
  "row-not-a-number": (it: Typed): string => `${quote(it.typed)} is not the number of a ball.`,
  "row-length-differs": (it: Written & { found: number; pick: number; length?: number }): string =>
    `It has ${countOf(it.found, it.notation)}, ${it.length === undefined ? `and a draw needs ${it.pick}` : `where the other rows have ${it.length} (--pick K uses the first K of each)`}.`,
  "row-lost-item": (it: { again: string; lost: string }): string => `It repeats ${it.again} and has lost ${it.lost}.`,
  "row-repeats": ({ again, main, areDigits }: { again: string; main?: number; areDigits: boolean }): string =>
    `It has ${again} twice.${main ? ` If the numbers after the first ${main} are a bonus, give --pick ${main}.` : ""}${areDigits ? " If they are dice or digits, give --repeats." : ""}`,
  "row-outside-pool": (it: { value: string; pool: string }): string => `${it.value} is not in the pool of ${it.pool}.`,
  "row-outside-outcomes": (it: Typed & { names: readonly string[]; flag: string }): string =>
    `${quote(it.typed)} is not among ${nameOutcomes(it.names)} (--${it.flag} sets what can come).`,
  "row-not-a-count": (it: Typed): string => `${quote(it.typed)} is not a count.`,
  "row-in-order-twice": (it: { value: string }): string =>
    `${it.value} has come before, and an order has each number once.`,
  "row-has-zero": "It has a 0, and the pool starts at 1 unless --pool says otherwise, as in --pool 0-36.",
  "row-too-high": (it: { value: number; limit: number }): string =>
    `${it.value} is too high: a pool can have at most ${formatCount(it.limit)} numbers. Give --pool if it does not start at 1, or --columns.`,
};
