import { range, tidy } from "../../base/index.ts";
import { type Cell, toCsv } from "../../csv/index.ts";
import type { RoomWords } from "../../room-words/index.ts";
import { printable } from "../../words/index.ts";
import { bookPageOf, type CardRange, CardSet, patternIn } from "../cards/index.ts";
import type { EveningSettings } from "../evening/index.ts";
import { type Variant, variantOf } from "../variants/index.ts";

const CARDS_IN_A_PIECE = 500;

function squareHeadings({ grid: { rows, columns }, letters }: Variant): string[] {
  return range(1, rows).flatMap((row) =>
    range(1, columns).map((column) => (letters.length > 0 ? `${letters[column - 1]}${row}` : `R${row}C${column}`)),
  );
}

/**
 * Some of an evening's cards as CSV for a mail merge, with a row for each, in pieces so that memory stays flat.
 * @param words For the cells that go on a card. The headings stay in English, so that one template serves every language.
 */
export function* cardsCsv(
  evening: EveningSettings & { set: string },
  [first, last]: CardRange,
  words: RoomWords,
): Generator<string> {
  const { balls, bookPages } = evening;
  const variant = variantOf(evening);
  const set = new CardSet(evening.set, evening);
  const title = printable(tidy(evening.title));
  const patterns = evening.games.map(({ stages }) =>
    printable(stages.map(({ pattern }) => words.titleOf(patternIn(variant, pattern))).join(", ")),
  );
  const free = variant.free ? words.say("free-square").toUpperCase() : null;

  function rowOf(number: number): Cell[] {
    const { id, rows } = set.card(number);
    const place = bookPages === null ? null : bookPageOf({ balls, pages: bookPages }, number);
    const inBook = place ? [place.book, place.page, patterns[place.page - 1] ?? null] : [];
    const squares = rows.flat().map((item) => (item === null ? free : variant.faceOf(item).text));
    // A spreadsheet makes a date of a code like DEC25 and a number of 007, but leaves the label alone.
    return [title, set.code, number, id, words.say("set-and-card", { set: set.code, card: id }), ...inBook, ...squares];
  }

  const bookHeadings = bookPages === null ? [] : ["Book", "Page", "Pattern"];
  yield toCsv([["Title", "Set", "Number", "Id", "Label", ...bookHeadings, ...squareHeadings(variant)]]);
  for (let start = first; start <= last; start += CARDS_IN_A_PIECE) {
    // Only the first piece keeps its byte-order mark.
    yield toCsv(range(start, Math.min(last, start + CARDS_IN_A_PIECE - 1)).map(rowOf)).slice(1);
  }
}
