import { InputError } from "../../base/index.ts";
import { countOf, formatCount } from "../../words/index.ts";
import {
  AUDIT_LIMITS,
  type Audit,
  DrawChecker,
  type DrawSettings,
  startDrawAudit,
  startShuffleAudit,
} from "../index.ts";
import { Chronicle } from "./chronicle.ts";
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
  cure: ({ when }) => `audit the draws from then on, with --since ${formatDay(when)}`,
};
const BY_LINE: DrawSettings["log"] = {
  describe: ({ when }) => `line ${when}`,
  cure: () => "audit the rows above and below that apart, or add dates and give --since",
};

/** Checks the rows of a log against its shape, and audits them in the order of their dates. */
export class LoggedDraws {
  readonly audit: Audit;
  readonly #shape: Shape;
  readonly #notation: Notation;
  readonly #checker: DrawChecker;
  readonly #chronicle: Chronicle | undefined;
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
    this.#chronicle = isDated ? new Chronicle(pick, (draw, day) => this.audit.add(draw, day)) : undefined;
  }

  /** @throws {@link InputError} if the row is not a draw like the others. */
  add({ line, day, values }: Row): void {
    const { pick, length, pool } = this.#shape;
    if (values.length < pick || (length !== undefined && values.length !== length)) {
      const found = `It has ${countOf(values.length, this.#notation)}`;
      if (length === undefined) throw new InputError(`${found}, and a draw needs ${pick}.`);
      throw new InputError(`${found}, where the other rows have ${length} (--pick K uses the first K of each).`);
    }
    const places = this.#places;
    const fault = this.#checker.check(places ? values.map((value) => places.get(value) ?? -1) : values);
    if (fault) throw new InputError(this.#explain(values.slice(0, pick)));
    const { draw } = this.#checker;
    // The audit knows a sorted draw only by its numbers.
    if (this.#shape.isArranged) draw.sort();
    if (!pool) for (const ball of draw) this.#highest = Math.max(this.#highest, ball + 1);
    if (this.#chronicle && day !== undefined) this.#chronicle.add(draw, day);
    else this.audit.add(draw, line);
  }

  /** Ends the log, and says what was audited. */
  finish(): { reading: string[]; warnings: string[] } {
    this.#chronicle?.flush();
    const { pick, pool, reading, warnings } = this.#shape;
    const guessed = `1-${Math.max(this.#highest, pick + 1)}, as no higher number came (--pool sets it)`;
    const kind =
      pick === pool?.length
        ? `Each row is a shuffle of ${this.#poolName()}, taken to start in ascending order.`
        : `Each row is a draw of ${pick} from ${pool ? this.#poolName() : guessed}.`;
    const unsorted = "There are too many draws to sort by date, so the later ones are taken in the order of the file.";
    return {
      reading: [...reading, kind],
      warnings: this.#chronicle?.isOutOfOrder ? [...warnings, unsorted] : warnings,
    };
  }

  #poolName(): string {
    const { pool = [] } = this.#shape;
    return this.#places || this.#notation === "card"
      ? countOf(pool.length, this.#notation)
      : `${pool[0]}-${pool.at(-1)}`;
  }

  #explain(draw: readonly number[]): string {
    const { pick, pool } = this.#shape;
    const name = (value: number): string => formatValue(value, this.#notation);
    const again = draw.findIndex((value, place) => draw.indexOf(value) < place);
    if (again >= 0) {
      const lost = pick === pool?.length ? pool.find((value) => !draw.includes(value)) : undefined;
      if (lost !== undefined) return `It repeats ${name(draw[again])} and has lost ${name(lost)}.`;
      const twice = `It has ${name(draw[again])} twice.`;
      if (this.#notation !== "number") return twice;
      const bonus = again > 1 && again >= pick - 2;
      return [
        twice,
        ...(bonus ? [`If the numbers after the first ${again} are a bonus, give --pick ${again}.`] : []),
        ...(draw.every((value) => value < 10) ? ["If they are dice or digits, put one on each row."] : []),
      ].join(" ");
    }
    if (pool)
      return `${name(draw.find((value) => !pool.includes(value)) ?? 0)} is not in the pool of ${this.#poolName()}.`;
    if (draw.includes(0))
      return "It has a 0, and the pool starts at 1 unless --pool says otherwise, as in --pool 0-36.";
    const limit = `a pool can have at most ${formatCount(AUDIT_LIMITS.pool)} numbers`;
    return `${Math.max(...draw)} is too high: ${limit}. Give --pool if it does not start at 1, or --columns.`;
  }
}
