import { InputError } from "../../base/index.ts";
import { countOf, type Fact } from "../../words/index.ts";
import {
  AUDIT_LIMITS,
  type Audit,
  DrawChecker,
  type DrawSettings,
  startDrawAudit,
  startShuffleAudit,
} from "../index.ts";
import { DateSorter } from "./date-sorter.ts";
import { formatDay } from "./dates.ts";
import { formatValue, type Notation } from "./notation.ts";
import type { Shape } from "./shape.ts";

/** A row that has been read, but not yet checked against the others. */
export interface Row {
  line: number;
  day: number | undefined;
  values: number[];
}

const BY_DAY: DrawSettings["log"] = {
  describe: ({ when }) => formatDay(when),
  cure: ({ when }) => ({ code: "audit-since", day: formatDay(when) }),
};
const BY_LINE: DrawSettings["log"] = {
  describe: ({ when }) => `line ${when}`,
  cure: () => ({ code: "audit-apart" }),
};

/** Checks the rows of a log against its shape, and audits them in the order of their dates. */
export class LoggedDraws {
  readonly audit: Audit;
  readonly #shape: Shape;
  readonly #notation: Notation;
  readonly #checker: DrawChecker;
  readonly #sorter: DateSorter | undefined;
  /** For a pool with gaps, such as a short deck: each value's place in it. */
  readonly #places: Map<number, number> | undefined;
  #highest = 0;

  constructor(shape: Shape, notation: Notation, isDated: boolean) {
    const { pick, pool } = shape;
    this.#shape = shape;
    this.#notation = notation;
    const hasGaps = pool !== undefined && pool[pool.length - 1] - pool[0] >= pool.length;
    this.#places = hasGaps ? new Map(pool.map((value, place) => [value, place])) : undefined;
    this.#checker = new DrawChecker(pick, hasGaps ? 0 : (pool?.[0] ?? 1), pool?.length ?? AUDIT_LIMITS.pool);

    const isShuffle = pick === pool?.length;
    const noun = notation === "card" ? "card" : isShuffle && notation === "number" ? "item" : "ball";
    const naming = { noun, label: (item: number): string => formatValue(pool?.[item] ?? item + 1, notation) };
    const log = isDated ? BY_DAY : BY_LINE;
    this.audit = isShuffle
      ? startShuffleAudit(pick, naming)
      : startDrawAudit({ ...naming, pick, pool: pool?.length, log });
    this.#sorter = isDated ? new DateSorter(pick, (draw, day) => this.audit.add(draw, day)) : undefined;
  }

  /** @throws {@link InputError} if the row is not a draw like the others. */
  add({ line, day, values }: Row): void {
    const { pick, length, pool } = this.#shape;
    if (values.length < pick || (length !== undefined && values.length !== length)) {
      const found = values.length;
      throw new InputError({ code: "row-length-differs", notation: this.#notation, found, pick, length });
    }
    const places = this.#places;
    const fault = this.#checker.check(places ? values.map((value) => places.get(value) ?? -1) : values);
    if (fault) throw new InputError(this.#explain(values.slice(0, pick)));
    const { draw } = this.#checker;
    // The audit knows a sorted draw only by its numbers.
    if (this.#shape.isArranged) draw.sort();
    if (!pool) for (const ball of draw) this.#highest = Math.max(this.#highest, ball + 1);
    if (this.#sorter && day !== undefined) this.#sorter.add(draw, day);
    else this.audit.add(draw, line);
  }

  /** Ends the log, and says what was audited. */
  finish(): { reading: Fact[]; warnings: Fact[] } {
    this.#sorter?.flush();
    const { pick, pool, reading, warnings } = this.#shape;
    const from = pool ? this.#poolName() : `1-${Math.max(this.#highest, pick + 1)}`;
    const code = pick === pool?.length ? "read-shuffles" : "read-draws";
    return {
      reading: [...reading, { code, pick, pool: from, isGuessed: !pool }],
      warnings: this.#sorter?.isOutOfOrder ? [...warnings, { code: "too-many-to-sort" }] : warnings,
    };
  }

  #poolName(): string {
    const { pool = [] } = this.#shape;
    return this.#places || this.#notation === "card"
      ? countOf(pool.length, this.#notation)
      : `${pool[0]}-${pool.at(-1)}`;
  }

  #explain(draw: readonly number[]): Fact {
    const { pick, pool } = this.#shape;
    const name = (value: number): string => formatValue(value, this.#notation);
    const again = draw.findIndex((value, place) => draw.indexOf(value) < place);
    if (again >= 0) {
      const lost = pick === pool?.length ? pool.find((value) => !draw.includes(value)) : undefined;
      if (lost !== undefined) return { code: "row-lost-item", again: name(draw[again]), lost: name(lost) };
      const areNumbers = this.#notation === "number";
      const main = areNumbers && again > 1 && again >= pick - 2 ? again : undefined;
      const areDigits = areNumbers && draw.every((value) => value < 10);
      return { code: "row-repeats", again: name(draw[again]), main, areDigits };
    }
    const stray = pool && name(draw.find((value) => !pool.includes(value)) ?? 0);
    if (stray) return { code: "row-outside-pool", value: stray, pool: this.#poolName() };
    if (draw.includes(0)) return { code: "row-has-zero" };
    return { code: "row-too-high", value: Math.max(...draw), limit: AUDIT_LIMITS.pool };
  }
}
