import type { CsvRow } from "../csv/index.ts";

/** What a column of entrants holds, by its heading. */
const HEADINGS = {
  firstName: /^(first|given|fore) ?name$|^(first|vorname|prénom)$/,
  lastName: /^(last|family|sur) ?name$|^(last|nachname|apellidos?)$/,
  name: /^((full|your|entrant|buyer|participant|customer|donor|guest|member|player)('s)? )?names?$|^(entrant|buyer|purchaser|participant|person|customer|donor|supporter|player|guest|member|student|who|nom|nombre|naam|nome)s?$/,
  numbers: /^ticket ?(numbers?|nos?|#|ranges?)$/,
  count:
    /^((number|no|num|#|count|total) (of )?)?(tickets|entries|chances|billets|boletos|lose)( (bought|purchased|sold))?$|^(ticket |entry )?(count|quantity|qty|weight|anzahl|cantidad)$|^how many/,
  other:
    /^(#|no|nr|id|row|line|age|year|class|grade|table|seat|room|zip|tel|mobile|cell)$|phone|date|time|code|order|mail/,
};

type Holds = keyof typeof HEADINGS;

/** Where the parts of an entry are in a row. */
export interface Columns {
  /** The row of headings, from 0, or -1. */
  heading: number;
  /** How many cells that row has. */
  width?: number;
  /** Joined by a space. */
  name: number[];
  count?: number;
  /** The tickets' own numbers. */
  numbers?: number;
  /** Headings over numbers that might be the counts, where none is plainly so. */
  doubtful: string[];
  leftOut: string[];
}

/** A title, a date and a note may stand above the headings. */
const ROWS_ABOVE_HEADING = 4;

/** Whether a cell is a number of any kind, right for a count or not. */
function isFigure(cell: string = ""): boolean {
  return /^[-−+$€£]? ?[\d.,]*\d[\d., ]*$/.test(cell);
}

function holdsOf(cell: string): Holds | undefined {
  const words = cell
    .toLowerCase()
    .replace(/\(s\)/, "s")
    .replace(/[_.:*?]/g, " ")
    .replace(/ +/g, " ")
    .trim();
  return (Object.keys(HEADINGS) as Holds[]).find((holds) => HEADINGS[holds].test(words));
}

function isHeading({ cells }: CsvRow, below: CsvRow | undefined): boolean {
  const filled = cells.filter(Boolean);
  if (filled.length === 1 && holdsOf(filled[0]) === "count" && below?.cells.every((it) => !it || isFigure(it)))
    return true;
  // Alone in its row, only the plainest word is a heading: "Guest" may well hold a ticket.
  if (filled.length === 1) return /^((full )?names?|entrants|participants):?$/i.test(filled[0]);
  return !filled.some(isFigure) && filled.some((cell) => (holdsOf(cell) ?? "other") !== "other");
}

/** Whether pasted text starts with headings that commas or semicolons part. */
export function startsWithHeadings(text: string): boolean {
  const isPlain = (cell: string): boolean => /^name$/i.test(cell) || /Name|count|numbers/.test(holdsOf(cell) ?? "");
  const rows = text.split("\n", 2 * ROWS_ABOVE_HEADING).map((line) => line.replaceAll('"', "").split(/[,;]/));
  return rows.some((cells) => cells.length > 1 && cells.some((cell) => isPlain(cell.trim())));
}

/** Without headings, a row is a name and perhaps a count, in either order. */
function bareColumns(rows: readonly CsvRow[]): Columns {
  const filled = rows[0].cells.flatMap((cell, column) => (cell ? column : []));
  const [one = 0, two = one + 1] = filled;
  const hasCounts = rows.some(({ cells }) => cells[two]);
  const countsLead = hasCounts && isFigure(rows[0].cells[one]) && !isFigure(rows[0].cells[two]);
  const places = countsLead ? { name: [two], count: one } : { name: [one], ...(hasCounts && { count: two }) };
  return { heading: -1, ...places, doubtful: [], leftOut: [] };
}

/** Finds the names and the counts in some rows. */
export function findColumns(rows: readonly CsvRow[]): Columns {
  const start = rows.slice(0, ROWS_ABOVE_HEADING + 1);
  const widest = Math.max(...start.map(({ cells }) => cells.filter(Boolean).length));
  const heading = start.findIndex(
    (row, place) => isHeading(row, rows[place + 1]) && (widest === 1 || row.cells.filter(Boolean).length > 1),
  );
  if (heading < 0) return bareColumns(rows);

  const [{ cells }, body] = [rows[heading], rows.slice(heading + 1)];
  const below = cells.map((_, column) => body.find((row) => row.cells[column])?.cells[column]);
  const holds = cells.map(holdsOf);
  const all = (wanted?: Holds): number[] =>
    holds.flatMap((it, column) => (it === wanted && cells[column] ? column : []));
  const [counts, [numbers]] = [all("count"), all("numbers")];
  const unknownText = [...all(), ...all("other")].filter((column) => !isFigure(below[column]));
  // Beside one half of a name, a column headed Name is the other half.
  const [[first], [last], [plain]] = [all("firstName"), all("lastName"), all("name")];
  const name = [...new Set([first ?? plain, last ?? plain])].filter((column) => column !== undefined);
  if (name.length === 0) name.push(...unknownText.slice(0, 1));
  const unsure = counts.length === 0 && numbers === undefined ? all().filter((it) => isFigure(below[it])) : [];
  const doubtful = [...unsure, ...(counts.length > 1 ? counts : [])].map((column) => cells[column]);
  const leftOut = cells.filter((cell, column) => cell && ![...name, counts[0], numbers].includes(column));
  return { heading, width: cells.length, name, count: counts[0], numbers, doubtful, leftOut };
}
