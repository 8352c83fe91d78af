import { range } from "../../base/index.ts";
import { type Random, shuffle } from "../../random/index.ts";
import type { BingoRows } from "./variant.ts";

/** The tickets that together hold 1 to 90. */
export const TICKETS_PER_STRIP = 6;

/** The numbers that each column of a 90-ball ticket can hold: 1–9, 10–19, …, 80–90. */
export const TICKET_COLUMNS: readonly (readonly number[])[] = range(0, 8).map((column) =>
  range(Math.max(1, 10 * column), column === 8 ? 90 : 10 * column + 9),
);

const TICKETS = range(0, TICKETS_PER_STRIP - 1);
const ROWS = 3;
/** A ticket has 15 numbers: one in each of its nine columns, and six more. */
const EXTRAS_PER_TICKET = 6;

/**
 * How many numbers each ticket gets, by column and then ticket. About every other try overfills a
 * column and is thrown away. No step prefers a ticket, so each number is as likely on one as on another.
 */
function dealCounts(random: Random): number[][] {
  for (;;) {
    const extras = shuffle(
      TICKETS.flatMap((ticket) => new Array<number>(EXTRAS_PER_TICKET).fill(ticket)),
      random,
    );
    const counts = TICKET_COLUMNS.map((numbers) => {
      const owners = extras.splice(0, numbers.length - TICKETS_PER_STRIP);
      return TICKETS.map((ticket) => 1 + owners.filter((owner) => owner === ticket).length);
    });
    if (counts.every((column) => column.every((count) => count <= ROWS))) return counts;
  }
}

/** Filling the emptiest rows first keeps all three within one number of each other, so 15 numbers end as 5, 5 and 5. */
function layOut(columns: readonly number[][], random: Random): BingoRows {
  const rows: BingoRows = range(1, ROWS).map(() => columns.map(() => null));
  const filled = rows.map(() => 0);
  for (const column of shuffle(range(0, columns.length - 1), random)) {
    const emptiestFirst = shuffle(range(0, ROWS - 1), random).sort((a, b) => filled[a] - filled[b]);
    const chosen = emptiestFirst.slice(0, columns[column].length).sort((a, b) => a - b);
    for (const [place, row] of chosen.entries()) {
      rows[row][column] = columns[column][place];
      filled[row]++;
    }
  }
  return rows;
}

/** Six tickets that hold 1 to 90 once, by the steps in docs/draws.md. */
export function makeStrip(random: Random): BingoRows[] {
  const numbersByColumn = dealCounts(random).map((counts, column) => {
    const numbers = shuffle([...TICKET_COLUMNS[column]], random);
    return counts.map((count) => numbers.splice(0, count).sort((a, b) => a - b));
  });
  return TICKETS.map((ticket) =>
    layOut(
      numbersByColumn.map((column) => column[ticket]),
      random,
    ),
  );
}
