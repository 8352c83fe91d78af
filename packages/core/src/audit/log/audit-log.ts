import { InputError, tidy } from "../../base/index.ts";
import type { Chunks } from "../../text/index.ts";
import { type Fact, say } from "../../words/index.ts";
import type { Findings } from "../index.ts";
import { dayOfRow, inferLayout, joined, type Layout, valuesOfRow } from "./layout.ts";
import type { Row, Sink } from "./logged-draws.ts";
import type { LogOptions } from "./options.ts";
import { type LogPreview, previewOf } from "./question.ts";
import { startSink } from "./shape.ts";
import { formatDay, isBlank, isComment, type Line, readBareRow, readLines, readTable } from "./table/index.ts";
import { tallyAcross } from "./tally-columns.ts";

/** The audit of a log. */
export interface LogAudit extends Findings {
  /** How the log was read, in sentences. */
  reading: string[];
}

const MOST_BAD_ROWS_NAMED = 10;
/** The characters kept of the latest draws, to know their further rows by. */
const MOST_REMEMBERED = 5_000_000;

/** Whether this much of a log is enough to work out a layout or a shape from. */
function isSample(rows: number, characters: number): boolean {
  return rows >= 1_000 || characters > 100_000;
}

/** Takes the rows of a log whose layout is known. */
class LogReader {
  readonly #layout: Layout;
  readonly #options: LogOptions;
  /** Rows that wait for the shape to be known. Unreadable ones wait too, so that the first bad row is the one named. */
  #waiting: (Row | { line: number; fault: InputError })[] = [];
  #waitingCharacters = 0;
  #draws: Sink | undefined;
  readonly #badRows: string[] = [];
  readonly #passedOver = { bad: 0, outside: 0, headers: 0, comments: 0, copies: 0 };
  readonly #named = new Set<string>();
  /** Whether each row is plain numbers and nothing else. */
  readonly #isBare: boolean;
  readonly #days = { first: Infinity, last: -Infinity };

  constructor(layout: Layout, options: LogOptions) {
    this.#layout = layout;
    this.#options = options;
    const { table, notation, drawn, isOpenEnded } = layout;
    this.#isBare =
      isOpenEnded && drawn.length === table.columns.length && notation === "number" && table.separator.length === 1;
  }

  add(line: Line): void {
    const waited = this.#waiting.length;
    try {
      const row = this.#read(line);
      if (row && this.#draws) this.#take(row, this.#draws);
      else if (row) this.#waiting.push(row);
    } catch (fault) {
      if (this.#draws || !(fault instanceof InputError)) this.#reject(line.number, fault);
      else this.#waiting.push({ line: line.number, fault });
    }
    if (this.#waiting.length > waited) this.#waitingCharacters += line.text.length;
    if (isSample(this.#waiting.length, this.#waitingCharacters)) this.#start();
  }

  finish(): LogAudit {
    const draws = this.#draws ?? this.#start();
    const { bad, outside, headers, comments, copies } = this.#passedOver;
    if (draws === undefined) {
      if (bad > 0) throw new InputError({ code: "log-unreadable", first: this.#badRows[0] }, "file");
      throw new InputError({ code: "log-outside-dates" }, "since");
    }
    const { report, ...charts } = draws.finish();
    const { drawName: columns = [], reading, warnings } = this.#layout;
    const { first, last } = this.#days;
    if (bad > 0) warnings.push({ code: "rows-skipped", rows: bad, named: this.#badRows });
    if (first <= last) reading.push({ code: "read-days", first: formatDay(first), last: formatDay(last) });
    if (outside > 0) reading.push({ code: "read-outside", rows: outside });
    if (headers > 0) reading.push({ code: "read-headers", rows: headers });
    if (comments > 0) reading.push({ code: "read-comments", rows: comments });
    if (copies > 0) reading.push({ code: "read-copies", rows: copies, columns });
    const allWarnings = [...report.warnings, ...warnings.map(say)];
    return { ...charts, report: { ...report, warnings: allWarnings }, reading: reading.map(say) };
  }

  #read({ number: line, text }: Line): Row | undefined {
    const layout = this.#layout;
    const { separator, columns, split, hasHeader, preamble } = layout.table;
    const bare = this.#isBare && readBareRow(text, separator, columns.length);
    if (bare) return { line, day: undefined, values: bare };
    if (hasHeader && text.trim() === preamble[preamble.length - 1].text.trim()) return this.#passOver("headers");
    if (isComment(text)) return this.#passOver("comments");
    const cells = split(text);
    const day = layout.dates && dayOfRow(cells, layout.dates);
    const { since = -Infinity, until = Infinity, counts } = this.#options;
    if (day !== undefined && (day < since || day > until)) return this.#passOver("outside");
    const values = valuesOfRow(cells, layout, counts);
    if (layout.drawName) {
      const draw = `${tidy(joined(cells, layout.drawName))} ${values}`;
      if (this.#named.has(draw)) return this.#passOver("copies");
      if (this.#named.size * draw.length > MOST_REMEMBERED) this.#named.clear();
      this.#named.add(draw);
    }
    return { line, day, values };
  }

  #passOver(reason: "outside" | "headers" | "comments" | "copies"): undefined {
    this.#passedOver[reason]++;
  }

  #take(row: Row, draws: Sink): void {
    draws.add(row);
    if (row.day === undefined) return;
    this.#days.first = Math.min(this.#days.first, row.day);
    this.#days.last = Math.max(this.#days.last, row.day);
  }

  #start(): Sink | undefined {
    const waiting = this.#waiting;
    this.#waiting = [];
    this.#waitingCharacters = 0;
    const sample = waiting.flatMap((row) => ("values" in row ? [row.values] : []));
    if (sample.length > 0) this.#draws = startSink(sample, this.#layout, this.#options);
    for (const row of waiting) {
      try {
        if ("fault" in row) throw row.fault;
        if (this.#draws) this.#take(row, this.#draws);
      } catch (fault) {
        this.#reject(row.line, fault);
      }
    }
    return this.#draws;
  }

  #reject(line: number, fault: unknown): void {
    if (!(fault instanceof InputError)) throw fault;
    const fact: Fact = { code: "bad-row", line, cause: fault.message, isSkipped: this.#options.skipBadRows === true };
    if (!fact.isSkipped) throw new InputError(fact, "file");
    if (this.#passedOver.bad++ < MOST_BAD_ROWS_NAMED) this.#badRows.push(say(fact));
  }
}

/**
 * Audits a log of draws in one pass and in bounded memory.
 * @param chunks The bytes of the file.
 * @param show Gets the first rows once they are cut into cells, and again once the draw's columns are known.
 * @throws {@link LogQuestion} if it takes a flag to settle the reading, and {@link InputError} for a bad row.
 */
export async function auditLog(
  chunks: Chunks,
  options: LogOptions = {},
  show?: (preview: LogPreview) => void,
): Promise<LogAudit> {
  const opening: Line[] = [];
  let characters = 0;
  let reader: LogReader | undefined;
  const start = (): LogReader => {
    const found = readTable(opening);
    show?.(previewOf(found, []));
    const turned = options.columns === undefined ? tallyAcross(opening, found, options.counts) : undefined;
    const table = turned ? readTable(turned) : found;
    const layout = inferLayout(table, options, opening[0]?.number);
    if (turned) layout.reading = [{ code: "read-across" }];
    show?.(previewOf(found, turned ? found.columns : layout.drawn));
    const started = new LogReader(layout, options);
    for (const line of (turned ?? opening).slice(table.preamble.length)) started.add(line);
    return started;
  };
  for await (const lines of readLines(chunks)) {
    for (const line of lines) {
      if (isBlank(line.text)) continue;
      if (reader) reader.add(line);
      else {
        opening.push(line);
        characters += line.text.length;
        if (isSample(opening.length, characters)) reader = start();
      }
    }
  }
  return (reader ?? start()).finish();
}
