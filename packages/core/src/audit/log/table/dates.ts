import { InputError, tidy } from "../../../base/index.ts";

/** Whether 01/02 is in February (`dmy`) or in January (`mdy`). */
export type DateOrder = "dmy" | "mdy";

/** The day that a date means under each order, counted from 1970-01-01. Most spellings mean the same under both. */
type DateReadings = Partial<Record<DateOrder, number>>;

const DAY_MS = 86_400_000;
/** How each month's name starts in English, German, French, Spanish, Italian, Portuguese and Dutch. */
const MONTHS = [
  "jan|jän|ene|gen",
  "feb|fév|fev",
  "mar|mär|mrz|maa|mrt",
  "apr|avr|abr",
  "may|mai|mag|mei",
  "jun|juin|giu",
  "jul|juil|lug",
  "aug|aoû|aou|ago",
  "sep|set",
  "oct|okt|ott|out",
  "nov",
  "dec|dez|déc|dic",
];
const MONTH_STARTS = MONTHS.map((starts) => new RegExp(`^(?:${starts})`, "i"));
const NAME = `((?:${MONTHS.join("|")})\\p{L}*)\\.?`;
const DAY = "(\\d{1,2})(?:st|nd|rd|th|er|\\.)?";
const YEAR = "'?(\\d{4}|\\d\\d)";
const GAP = "(?: de | of |[-/ ]|, ?)";

/** Each spelling, with the meaning of its three parts. With `?`, the first two are the day and month in either order. */
const SPELLINGS: [parts: string, pattern: string][] = [
  ["ymd", "(\\d{4})(?:[-/年]|\\. ?)(\\d{1,2})(?:[-/月]|\\. ?)(\\d{1,2})[日.]?"],
  ["ymd", "((?:19|20)\\d\\d)(\\d\\d)(\\d\\d)"],
  ["??y", `(\\d{1,2})(?:[-/]|\\. ?)(\\d{1,2})(?:[-/]|\\. ?)${YEAR}`],
  ["dmy", `${DAY}${GAP}?${NAME}${GAP}?${YEAR}`],
  ["mdy", `${NAME}${GAP}?${DAY}${GAP}${YEAR}`],
  ["ymd", `(\\d{4})${GAP}${NAME}${GAP}${DAY}`],
];
const WEEKDAY = "(?:[\\p{L}-]{2,13}\\.?,? )??";
const TIME = "(?:(?:T|,? (?:at )?)\\d{1,2}(?::\\d\\d| ?[ap]m).*|Z)?";
const WHOLE = SPELLINGS.map(([parts, pattern]) => ({
  parts,
  pattern: new RegExp(`^'?${WEEKDAY}${pattern}${TIME}(?: \\(?\\p{L}{2,10}\\)?)?$`, "iu"),
}));
/** `Wed Oct 7 20:30:00 UTC 2015`, as the `date` command prints it, has its time in the middle. */
const TIME_BEFORE_YEAR = / \d\d:\d\d:\d\d(?: [A-Z]+)?(?= \d{4}$)/;

/** Finds what may be a date within a line of text. */
export const DATE_IN_LINE: RegExp = new RegExp(
  `(?<![\\p{L}\\d-])(?:${SPELLINGS.map(([, pattern]) => pattern).join("|")})(?![\\d-]|\\.\\d)`,
  "iu",
);

function dayOf(yearText: string, monthText: string, dayText: string): number | undefined {
  // Core has no clock, so two-digit years lie from 1950 to 2049.
  const year = Number(yearText) + (yearText.length > 2 ? 0 : Number(yearText) < 50 ? 2000 : 1900);
  const month = /^\d/.test(monthText) ? Number(monthText) - 1 : MONTH_STARTS.findIndex((name) => name.test(monthText));
  const date = new Date(Date.UTC(year, month, Number(dayText)));
  return year >= 1000 && date.getUTCMonth() === month ? date.getTime() / DAY_MS : undefined;
}

/** Reads a date in any usual spelling. A weekday and a time of day are passed over. */
export function readDate(cell: string): DateReadings | undefined {
  if (cell.length < 6 || cell.length > 100) return undefined;
  const text = tidy(cell).replace(TIME_BEFORE_YEAR, "");
  for (const { parts, pattern } of WHOLE) {
    const match = pattern.exec(text);
    if (!match) continue;
    const under = (order: string): number | undefined =>
      dayOf(match[order.indexOf("y") + 1], match[order.indexOf("m") + 1], match[order.indexOf("d") + 1]);
    const dmy = under(parts === "??y" ? "dmy" : parts);
    const mdy = parts === "??y" ? under("mdy") : dmy;
    if (dmy !== undefined || mdy !== undefined) return { dmy, mdy };
  }
  return undefined;
}

/** A spreadsheet's number for 1970-01-01. */
const SERIAL_OF_1970 = 25_569;

/** Reads a date that is saved as a number: a spreadsheet's count of days, or Unix seconds or milliseconds. */
export function readSerialDate(cell: string): DateReadings | undefined {
  const digits = /^(\d{5}|\d{9,10}|\d{12,13})(?:[.,]\d+)?$/.exec(cell)?.[1];
  if (digits === undefined) return undefined;
  const perDay = digits.length > 10 ? DAY_MS : DAY_MS / 1000;
  const day = digits.length === 5 ? Number(digits) - SERIAL_OF_1970 : Math.floor(Number(digits) / perDay);
  return { dmy: day, mdy: day };
}

/** A day as in `2015-10-07`. */
export function formatDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/**
 * Reads a date that someone typed.
 * @throws {@link InputError} if it is none, or could be two.
 */
export function parseDay(text: string, order: DateOrder | undefined, field: string): number {
  const { dmy, mdy } = readDate(text) ?? {};
  const day = order === "mdy" ? (mdy ?? dmy) : (dmy ?? mdy);
  if (day === undefined) throw new InputError({ code: "not-a-day", typed: text }, field);
  if (order === undefined && mdy !== undefined && mdy !== day && !isDotted(text)) {
    throw new InputError({ code: "day-unclear", typed: text, days: [day, mdy].map(formatDay) }, field);
  }
  return day;
}

/** Whether a date is written as in `7.10.2015`. Wherever that is usual, the day comes first. */
export function isDotted(text: string): boolean {
  return /\d\. ?\d+\./.test(text);
}
