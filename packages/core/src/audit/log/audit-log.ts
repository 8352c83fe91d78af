import { InputError } from "../../base/index.ts";
import type { Chunks } from "../../text/index.ts";
import { type Fact, say } from "../../words/index.ts";
import type { AuditReport, HeatMap } from "../index.ts";
import { readBareRow } from "./bare-row.ts";
import { isBlank } from "./cells.ts";
import { formatDay } from "./dates.ts";
import { cellsOfRow, dayOfRow, inferLayout, type Layout, valuesOfRow } from "./layout.ts";
import { type Line, readLines } from "./lines.ts";
import { LoggedDraws, type Row } from "./logged-draws.ts";
import type { LogOptions } from "./options.ts";
import { inferShape } from "./shape.ts";

/** The audit of a log. */
export interface LogAudit {
  report: AuditReport;
  heatMap: HeatMap;
  /** How the log was read, in sentences. */
  reading: string[];
}

const MOST_BAD_ROWS_NAMED = 10;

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
  #draws: LoggedDraws | undefined;
  readonly #badRows: string[] = [];
  readonly #passedOver = { bad: 0, outside: 0, headers: 0 };
  readonly #days = { first: Infinity, last: -Infinity };

  constructor(layout: Layout, options: LogOptions) {
    this.#layout = layout;
    this.#options = options;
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
    const { bad, outside, headers } = this.#passedOver;
    if (draws === undefined) {
      if (bad > 0) throw new InputError({ code: "log-unreadable", first: this.#badRows[0] }, "file");
      throw new InputError({ code: "log-outside-dates" }, "since");
    }
    const found = draws.finish();
    const report = draws.audit.report();
    const { first, last } = this.#days;
    const doubts = [...this.#layout.warnings, ...found.warnings];
    if (bad > 0) doubts.push({ code: "rows-skipped", rows: bad, named: this.#badRows });
    const reading = [...this.#layout.reading, ...found.reading];
    if (first <= last) reading.push({ code: "read-days", first: formatDay(first), last: formatDay(last) });
    if (outside > 0) reading.push({ code: "read-outside", rows: outside });
    if (headers > 0) reading.push({ code: "read-headers", rows: headers });
    const warnings = [...report.warnings, ...doubts.map(say)];
    return { report: { ...report, warnings }, heatMap: draws.audit.heatMap(), reading: reading.map(say) };
  }

  #read({ number: line, text }: Line): Row | undefined {
    const layout = this.#layout;
    const bare = layout.isBare && layout.notation === "number" && readBareRow(text, layout.separator, layout.width);
    if (bare) return { line, day: undefined, values: bare };
    if (text.trim() === layout.header?.trim()) {
      this.#passedOver.headers++;
      return undefined;
    }
    const cells = cellsOfRow(text, layout);
    const day = layout.dates && dayOfRow(cells, layout.dates);
    const { since = -Infinity, until = Infinity } = this.#options;
    if (day !== undefined && (day < since || day > until)) {
      this.#passedOver.outside++;
      return undefined;
    }
    const values = valuesOfRow(cells, layout);
    if (values.length === 0) throw new InputError({ code: "row-has-no-draw" });
    return { line, day, values };
  }

  #take(row: Row, draws: LoggedDraws): void {
    draws.add(row);
    if (row.day === undefined) return;
    this.#days.first = Math.min(this.#days.first, row.day);
    this.#days.last = Math.max(this.#days.last, row.day);
  }

  #start(): LoggedDraws | undefined {
    const waiting = this.#waiting;
    const layout = this.#layout;
    this.#waiting = [];
    this.#waitingCharacters = 0;
    const sample = waiting.flatMap((row) => ("values" in row ? [row.values] : []));
    if (sample.length > 0) {
      const shape = inferShape(sample, layout, this.#options);
      this.#draws = new LoggedDraws(shape, layout.notation, layout.dates !== undefined);
    }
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
 * Audits a log of draws, one a row, in one pass and in bounded memory.
 * @param chunks The bytes of the file.
 * @throws {@link InputError} for a bad row, with its line, or for a layout that takes a flag to settle.
 */
export async function auditLog(chunks: Chunks, options: LogOptions = {}): Promise<LogAudit> {
  const opening: Line[] = [];
  let characters = 0;
  let reader: LogReader | undefined;
  const start = (): LogReader => {
    const layout = inferLayout(opening, options);
    const started = new LogReader(layout, options);
    for (const line of opening.slice(layout.preamble)) started.add(line);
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
