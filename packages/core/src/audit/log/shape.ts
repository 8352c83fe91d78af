import { InputError, range } from "../../base/index.ts";
import type { Fact } from "../../words/index.ts";
import { AUDIT_LIMITS, type Pool, sizeOfPool } from "../index.ts";
import { areArranged } from "./arranged-hands.ts";
import { commonest } from "./first-rows.ts";
import type { Layout } from "./layout.ts";
import type { Notation } from "./notation.ts";
import type { LogOptions } from "./options.ts";

/** What kind of draw a log holds. */
export interface Shape {
  /** How many values at the start of a row are the draw. */
  pick: number;
  /** How many values a row must have, unless more than `pick` are allowed. */
  length: number | undefined;
  /** Everything that can be drawn, in ascending order. Without it, the pool runs from 1 to the highest seen. */
  pool: number[] | undefined;
  /** Whether the rows are hands sorted by suit or by face, whose order says nothing. */
  isArranged: boolean;
  reading: Fact[];
  warnings: Fact[];
}

type Rows = readonly (readonly number[])[];

const WHOLE_SETS: Partial<Record<Notation, Pool>> = {
  card: { lowest: 0, highest: 51 },
  call: { lowest: 1, highest: 75 },
};
const MOST_BONUS_BALLS = 3;
/** Rows that all hold the same set of so many, such as a short deck, are shuffles of it and not one draw repeated. */
const SMALLEST_ODD_SET = 13;

function sortedShare(rows: Rows, count: number): number {
  const long = rows.filter((row) => row.length >= count);
  return long.filter((row) => row.slice(1, count).every((value, i) => value > row[i])).length / long.length;
}

/** Whether the rows start with `count` sorted values, far more often than luck would have it. */
function startSorted(rows: Rows, count: number): boolean {
  const luck = range(1, count).reduce((chance, factor) => chance / factor, 1) ** rows.length;
  return luck < 1e-5 && sortedShare(rows, count) >= 0.95;
}

/** Lotteries publish the main balls sorted, and the bonus balls after them. */
function mainBalls(rows: Rows, length: number): number | undefined {
  for (let main = length - 1; main >= Math.max(3, length - MOST_BONUS_BALLS); main--) {
    if (startSorted(rows, main) && sortedShare(rows, main + 1) < 0.8) return main;
  }
  return undefined;
}

/** The set that the rows are shuffles of, if they are. */
function shuffledSet(rows: Rows, pick: number): number[] | undefined {
  const draws = rows.map((row) => row.slice(0, pick).sort((a, b) => a - b));
  if (pick < 2) return undefined;
  for (const lowest of [1, 0]) {
    const fitting = draws.filter((draw) => draw[0] >= lowest && draw[draw.length - 1] < lowest + pick);
    if (2 * fitting.length > draws.length) return range(lowest, lowest + pick - 1);
  }
  const usual = commonest(draws.map(String));
  const same = draws.filter((draw) => String(draw) === usual);
  const isRun = same[0][pick - 1] - same[0][0] === pick - 1;
  const isSet = same.length > Math.max(1, draws.length / 2) && new Set(same[0]).size === pick;
  return isSet && (isRun || pick >= SMALLEST_ODD_SET) ? same[0] : undefined;
}

/**
 * Works out the kind of draw from the first rows.
 * @throws {@link InputError} if the flags do not suit them, or they are too long.
 */
export function inferShape(rows: Rows, { notation, drawn }: Layout, options: LogOptions): Shape {
  const length = commonest(rows.map((row) => row.length)) ?? 0;
  if (options.pick !== undefined && rows.every((row) => row.length < (options.pick ?? 0))) {
    throw new InputError({ code: "pick-exceeds-draws", pick: options.pick, length }, "pick");
  }
  if (options.pool && notation === "card") throw new InputError({ code: "pool-for-cards" }, "pool");
  const mayHaveBonus = (options.columns === undefined || drawn.length === 1) && !shuffledSet(rows, length);
  // A bonus may have been added to the game later, so that only some rows have it.
  const withBonus = rows.map((row) => row.length).sort((a, b) => b - a)[Math.floor(rows.length / 10) + 1] ?? length;
  const main = mayHaveBonus && notation === "number" ? mainBalls(rows, withBonus) : undefined;
  const pick = options.pick ?? main ?? length;
  if (pick > AUDIT_LIMITS.items) {
    throw new InputError({ code: "log-draws-too-long", pick, limit: AUDIT_LIMITS.items });
  }
  const given = options.pool ?? WHOLE_SETS[notation];
  if (given && pick > sizeOfPool(given)) {
    throw new InputError({ code: "log-exceeds-pool", pick }, "pool");
  }
  const pool = (options.pool ? undefined : shuffledSet(rows, pick)) ?? (given && range(given.lowest, given.highest));

  const hasBonus = options.pick === undefined && main !== undefined;
  // With a column each, a missing ball shows as an empty cell. In a list, the bonus would take its place unseen.
  const mayVary =
    options.pick !== undefined || (hasBonus && rows.filter((row) => row.length === pick).length > rows.length / 50);
  return {
    pick,
    length: mayVary ? undefined : length,
    pool,
    isArranged: notation === "card" && pick !== pool?.length && areArranged(rows.map((row) => row.slice(0, pick))),
    reading: hasBonus ? [{ code: "read-bonus", pick, withBonus }] : [],
    warnings: pick < length && startSorted(rows, pick + 1) ? [{ code: "pick-cuts-sorted", pick }] : [],
  };
}
