import { checkText, InputError, parseWholeNumber, tidy, type WholeNumberRule } from "../../base/index.ts";
import { AUDIT_LIMITS, type Pool, sizeOfPool } from "../index.ts";
import { type DateOrder, outcomeOf, parseDay, type Value } from "./table/index.ts";

/** How to read a log, as someone typed it. Whatever is missing is worked out from the log. */
export interface LogFlags {
  /** Such as `1-69`. */
  pool?: string;
  /** How many numbers at the start of each draw to use. */
  pick?: string;
  /** The columns of the draw, by heading, key, letter or number, with commas between. */
  columns?: string;
  since?: string;
  until?: string;
  /** `dmy` or `mdy`. */
  dateOrder?: string;
  skipBadRows?: boolean;
  /** An outcome may come more than once in a row, as with dice or digits. */
  repeats?: boolean;
  /** The log is a tally: an outcome and its count on each row. */
  counts?: boolean;
  /** The log is a single order of distinct numbers. */
  order?: boolean;
  /** Such as `red=18,black=18,green=2`, or `equal`. */
  weights?: string;
}

/** {@link LogFlags}, checked. Days count from 1970-01-01. */
export interface LogOptions extends Pick<LogFlags, "columns" | "skipBadRows" | "repeats" | "counts" | "order"> {
  pool?: Pool;
  pick?: number;
  since?: number;
  until?: number;
  dateOrder?: DateOrder;
  weights?: Map<Value, number> | "equal";
}

const PICK: WholeNumberRule = { name: "The pick", min: 1, max: AUDIT_LIMITS.items, field: "pick" };
const CLASHES: (keyof LogFlags)[][] = [
  ...(["counts", "repeats", "weights", "pool", "pick"] as const).map((other) => ["order" as const, other]),
  ["counts", "pick"],
];

function parsePool(text: string): Pool {
  const [, lowest = "1", highest] = /^(?:(\d+) ?(?:[-–—:]|\.\.|to) ?)?(\d+)$/i.exec(tidy(text)) ?? [];
  if (highest === undefined) {
    throw new InputError({ code: "not-a-pool", typed: text }, "pool");
  }
  const pool = { lowest: Number(lowest), highest: Number(highest) };
  sizeOfPool(pool);
  return pool;
}

function parseWeights(text: string): LogOptions["weights"] {
  if (tidy(checkText(text, "The list of weights", "weights")).toLowerCase() === "equal") return "equal";
  const parts = tidy(text).split(/[,;]/);
  const weights = new Map<Value, number>();
  for (const part of parts) {
    const [, name = "", above, below = "1"] = /^(.+)[=:] ?([\d.]+)(?:\/(\d+)| ?%)? ?$/.exec(part) ?? [];
    const weight = Number(above) / Number(below);
    if (parts.length < 2 || !(weight > 1e-9 && weight < 1e9) || weights.has(outcomeOf(name))) {
      throw new InputError({ code: "not-an-outcome-weight", typed: part }, "weights");
    }
    weights.set(outcomeOf(name), weight);
  }
  return weights;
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
  const clash = CLASHES.find((names) => names.every((name) => flags[name]));
  if (clash) throw new InputError({ code: "flags-clash", flags: clash }, clash[1]);
  return { ...flags, pool, pick, columns, since, until, dateOrder, weights: given(flags.weights, parseWeights) };
}
