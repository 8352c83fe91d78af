import { InputError, sum } from "../../base/index.ts";
import { AUDIT_LIMITS, auditOrder, auditOutcomes, OutcomeTally } from "../index.ts";
import { DateSorter } from "./date-sorter.ts";
import type { Layout } from "./layout.ts";
import { checkLength, type Sink } from "./logged-draws.ts";
import type { LogOptions } from "./options.ts";
import { findOutcomes, type LoggedOutcomes } from "./outcomes.ts";
import type { Value } from "./table/index.ts";

const LONGEST_ORDER = 1_000_000;

/**
 * Takes rows of outcomes that may repeat.
 * @param shape Without it, the rows are one run of outcomes, wherever the lines break.
 */
export function outcomeSink(
  outcomes: LoggedOutcomes,
  { notation, dates, reading, warnings }: Layout,
  shape?: { pick: number; length: number | undefined },
): Sink {
  const tally = new OutcomeTally(outcomes.names.length, shape?.pick ?? 1);
  const sorter = dates && shape && new DateSorter(shape.pick, (draw) => tally.add(draw));
  return {
    add({ day, values }) {
      if (shape) checkLength(values, shape, notation);
      const row = values.slice(0, shape?.pick).map(outcomes.placeOf);
      if (!shape) for (const outcome of row) tally.add([outcome]);
      else if (sorter && day !== undefined) sorter.add(row, day);
      else tally.add(row);
    },
    finish() {
      warnings.push(...(sorter?.finish() ?? []));
      reading.push({ code: "read-outcomes", ...outcomes, pick: shape?.pick });
      return auditOutcomes(tally, outcomes);
    },
  };
}

/** Takes rows of an outcome and its count. */
export function tallySink({ reading }: Layout, options: LogOptions): Sink {
  const seen = new Map<Value, number>();
  return {
    add({ values: [outcome, typed] }) {
      const digits = /^(\d{1,12}|\d{1,3}(?:[,.'’\s]\d{3}){1,3})(?:[.,]00?)?$/.exec(String(typed))?.[1];
      if (digits === undefined) throw new InputError({ code: "row-not-a-count", typed: String(typed) });
      if (seen.size > AUDIT_LIMITS.pool) throw new InputError({ code: "outcomes-too-many", limit: AUDIT_LIMITS.pool });
      seen.set(outcome, (seen.get(outcome) ?? 0) + Number(digits.replace(/\D/g, "")));
    },
    finish() {
      const [last, total] = [...seen].at(-1) ?? [0, 0];
      const isWeighed = options.weights instanceof Map && options.weights.has(last);
      if (seen.size > 2 && typeof last === "string" && 2 * total === sum([...seen.values()]) && !isWeighed) {
        seen.delete(last);
        reading.push({ code: "read-total", typed: last });
      }
      const outcomes = findOutcomes(seen, "number", options);
      const counts = outcomes.names.map(() => 0);
      for (const [outcome, count] of seen) counts[outcomes.placeOf(outcome)] += count;
      reading.push({ code: "read-outcomes", ...outcomes, isTally: true });
      return auditOutcomes(OutcomeTally.of(counts), outcomes);
    },
  };
}

/** Takes the numbers of one order. */
export function orderSink({ reading }: Layout): Sink {
  reading.push({ code: "read-order" });
  const numbers = new Set<number>();
  return {
    add({ values }) {
      for (const value of values.map(Number)) {
        if (numbers.has(value)) throw new InputError({ code: "row-in-order-twice", value: String(value) });
        if (numbers.size === LONGEST_ORDER) throw new InputError({ code: "order-too-long", limit: LONGEST_ORDER });
        numbers.add(value);
      }
    },
    finish: () => auditOrder([...numbers]),
  };
}
