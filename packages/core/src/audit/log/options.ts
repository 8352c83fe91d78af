import { checkText, InputError, parseWholeNumber, tidy, type WholeNumberRule } from "../../base/index.ts";
import { AUDIT_LIMITS, type Pool, sizeOfPool } from "../index.ts";
import { type DateOrder, parseDay } from "./dates.ts";

/** How to read a log, as someone typed it. Whatever is missing is worked out from the log. */
export interface LogFlags {
  /** Such as `1-69`. */
  pool?: string;
  /** How many numbers at the start of each draw to use. */
  pick?: string;
  /** The columns of the draw, by heading, letter or number, with commas between. */
  columns?: string;
  since?: string;
  until?: string;
  /** `dmy` or `mdy`. */
  dateOrder?: string;
  skipBadRows?: boolean;
}

/** {@link LogFlags}, checked. Days count from 1970-01-01. */
export interface LogOptions {
  pool?: Pool;
  pick?: number;
  columns?: string;
  since?: number;
  until?: number;
  dateOrder?: DateOrder;
  skipBadRows?: boolean;
}

const PICK: WholeNumberRule = { name: "The pick", min: 1, max: AUDIT_LIMITS.items, field: "pick" };

function parsePool(text: string): Pool {
  const [, lowest = "1", highest] = /^(?:(\d+) ?(?:[-–—:]|\.\.|to) ?)?(\d+)$/i.exec(tidy(text)) ?? [];
  if (highest === undefined) {
    throw new InputError({ code: "not-a-pool", typed: text }, "pool");
  }
  const pool = { lowest: Number(lowest), highest: Number(highest) };
  sizeOfPool(pool);
  return pool;
}

function parseDateOrder(text: string): DateOrder {
  const order = tidy(text).toLowerCase();
  if (order === "dmy" || order === "mdy") return order;
  throw new InputError({ code: "not-a-date-order", typed: text }, "dateOrder");
}

/**
 * Checks how someone asked for a log to be read.
 * @throws {@link InputError} with the name of the flag as its `field`.
 */
export function parseLogFlags(flags: LogFlags): LogOptions {
  const given = <Value>(text: string | undefined, parse: (text: string) => Value): Value | undefined =>
    text === undefined ? undefined : parse(text);
  const dateOrder = given(flags.dateOrder, parseDateOrder);
  const pool = given(flags.pool, parsePool);
  const pick = given(flags.pick, (text) => parseWholeNumber(text, PICK));
  const since = given(flags.since, (text) => parseDay(text, dateOrder, "since"));
  const until = given(flags.until, (text) => parseDay(text, dateOrder, "until"));
  const columns = given(flags.columns, (text) => checkText(text, "The list of columns", "columns"));
  if (pool && pick && pick > sizeOfPool(pool)) {
    throw new InputError({ code: "pick-exceeds-pool", pick, size: sizeOfPool(pool) }, "pick");
  }
  if (since !== undefined && until !== undefined && since > until) {
    throw new InputError({ code: "since-after-until" }, "since");
  }
  return { pool, pick, columns, since, until, dateOrder, skipBadRows: flags.skipBadRows };
}
