import { InputError } from "../../base/index.ts";
import { countOf, type Fact } from "../../words/index.ts";
import {
  AUDIT_LIMITS,
  DrawChecker,
  type DrawSettings,
  type Findings,
  startDrawAudit,
  startShuffleAudit,
} from "../index.ts";
import { DateSorter } from "./date-sorter.ts";
import type { Layout } from "./layout.ts";
import { formatDay, formatValue, type Notation, type Value } from "./table/index.ts";

/** A row that has been read, but not yet checked against the others. */
export type Row = { line: number; day: number | undefined; values: Value[] };

/** Takes the rows of one kind of log, and audits them. */
export interface Sink {
  /** @throws {@link InputError} if the row is not like the others. */
  add(row: Row): void;
  /** Adds to the layout's reading and warnings. */
  finish(): Findings;
}

/** Draws that hold nothing twice. */
interface Shape {
  /** How many values at the start of a row are the draw. */
  pick: number;
  /** How many values a row must have, unless more than `pick` are allowed. */
  length: number | undefined;
  /** Everything that can be drawn, in ascending order. Without it, the pool runs from 1 to the highest seen. */
  pool: Value[] | undefined;
  /** Whether the rows are hands sorted by suit or by face, whose order says nothing. */
  isArranged: boolean;
}

const BY_DAY: DrawSettings["log"] = {
  describe: ({ when }) => formatDay(when),
  cure: ({ when }) => ({ code: "audit-since", day: formatDay(when) }),
};
const BY_LINE: DrawSettings["log"] = { describe: ({ when }) => `line ${when}`, cure: () => ({ code: "audit-apart" }) };

/** @throws {@link InputError} if a row has too few values or too many. */
export function checkLength(
  values: Value[],
  { pick, length }: Pick<Shape, "pick" | "length">,
  notation: Notation,
): void {
  if (values.length < pick || (length !== undefined && values.length !== length)) {
    throw new InputError({ code: "row-length-differs", notation, found: values.length, pick, length });
  }
}

function explain(draw: readonly Value[], { pick, pool }: Shape, notation: Notation, poolName: string): Fact {
  const name = (value: Value): string => formatValue(value, notation);
  const again = draw.findIndex((value, place) => draw.indexOf(value) < place);
  if (again >= 0) {
    const lost = pick === pool?.length ? pool.find((value) => !draw.includes(value)) : undefined;
    if (lost !== undefined) return { code: "row-lost-item", again: name(draw[again]), lost: name(lost) };
    const main = notation === "number" && again > 1 && again >= pick - 2 ? again : undefined;
    const areDigits = notation === "number" && draw.every((value) => Number(value) <= 20);
    return { code: "row-repeats", again: name(draw[again]), main, areDigits };
  }
  const stray = pool && name(draw.find((value) => !pool.includes(value)) ?? 0);
  if (stray) return { code: "row-outside-pool", value: stray, pool: poolName };
  if (draw.includes(0) || draw.includes("00")) return { code: "row-has-zero" };
  return { code: "row-too-high", value: Math.max(...draw.map(Number)), limit: AUDIT_LIMITS.pool };
}

/** Takes lottery draws, hands or shuffles, and audits them in the order of their dates. */
export function drawSink(shape: Shape, { notation, dates, reading, warnings }: Layout): Sink {
  const { pick, pool } = shape;
  const lowest = Number(pool?.[0] ?? 1);
  // A pool of words, or one with gaps such as a short deck, is looked up.
  const places = pool?.some((value, i) => value !== lowest + i)
    ? new Map(pool.map((value, i) => [value, i]))
    : undefined;
  const checker = new DrawChecker(pick, places ? 0 : lowest, pool?.length ?? AUDIT_LIMITS.pool);
  const poolName = places || notation === "card" ? countOf(pool?.length ?? 0, notation) : `${lowest}-${pool?.at(-1)}`;

  const isShuffle = pick === pool?.length;
  const isItem = notation === "word" || (isShuffle && notation === "number");
  const noun = notation === "card" ? "card" : isItem ? "item" : "ball";
  const naming = { noun, label: (item: number): string => formatValue(pool?.[item] ?? item + 1, notation) };
  const log = dates ? BY_DAY : BY_LINE;
  const audit = isShuffle
    ? startShuffleAudit(pick, naming)
    : startDrawAudit({ ...naming, pick, pool: pool?.length, log });
  const sorter = dates && new DateSorter(pick, (draw, day) => audit.add(draw, day));
  let highest = pick + 1;
  return {
    add({ line, day, values }) {
      checkLength(values, shape, notation);
      const fault = checker.check(places ? values.map((value) => places.get(value) ?? -1) : values);
      if (fault) throw new InputError(explain(values.slice(0, pick), shape, notation, poolName));
      const { draw } = checker;
      // The audit knows a sorted draw only by its numbers.
      if (shape.isArranged) draw.sort();
      if (!pool) for (const ball of draw) highest = Math.max(highest, ball + 1);
      if (sorter && day !== undefined) sorter.add(draw, day);
      else audit.add(draw, line);
    },
    finish() {
      warnings.push(...(sorter?.finish() ?? []));
      const code = isShuffle ? "read-shuffles" : "read-draws";
      reading.push({ code, pick, pool: pool ? poolName : `1-${highest}`, isGuessed: !pool });
      return { report: audit.report(), heatMap: audit.heatMap(), chart: audit.chart?.() };
    },
  };
}
