import { InputError, range } from "../../base/index.ts";
import { AUDIT_LIMITS, type Pool, sizeOfPool } from "../index.ts";
import { areArranged } from "./arranged-hands.ts";
import type { Layout } from "./layout.ts";
import { drawSink, type Sink } from "./logged-draws.ts";
import { orderSink, outcomeSink, tallySink } from "./logged-outcomes.ts";
import type { LogOptions } from "./options.ts";
import { askWeights, diceWeights, findOutcomes } from "./outcomes.ts";
import { isOneOrder, isRepeating, mainBalls, type Rows, shuffledSet, startSorted } from "./patterns.ts";
import { LogQuestion } from "./question.ts";
import { commonest, countsOf, type Notation } from "./table/index.ts";

const WHOLE_SETS: Partial<Record<Notation, Pool>> = {
  card: { lowest: 0, highest: 51 },
  call: { lowest: 1, highest: 75 },
};
/** Numbers that repeat among no more than so many are plainly dice or digits. */
const MOST_FACES = 10;

/**
 * Whether the draws are those of coins, dice or a wheel. A lone number from 1 up is audited as a ball.
 * @throws {@link LogQuestion} if they may be.
 */
function areOutcomes(draws: Rows, pick: number, { notation, drawn, table }: Layout, options: LogOptions): boolean {
  if (options.repeats || options.weights) return true;
  if (notation === "card" || notation === "call") return false;
  const seen = countsOf(draws.flat());
  if (pick === 1) {
    if (notation !== "number" || options.pool) return notation !== "number";
    const areHeads = /heads|tails/i.test(drawn[0].heading || (table.preamble.at(-1)?.text ?? "")) && seen.size > 2;
    if (areHeads || diceWeights(seen)) throw askWeights(seen, areHeads);
    // A rare 0 is more likely a blank than an outcome.
    return (seen.get(0) ?? 0) >= draws.length / seen.size / 4;
  }
  if (!isRepeating(draws)) return false;
  // Rows as long as their pool may be shuffles that lose items.
  if (notation === "word" || pick > 2 * seen.size || (seen.size <= MOST_FACES && pick !== seen.size)) return true;
  if (options.skipBadRows) return false;
  throw new LogQuestion({ code: "repeats-unclear" }, "repeats", [{ repeats: true }]);
}

/**
 * Works out the kind of draw from the first rows, and starts its audit.
 * @throws {@link InputError} if the flags do not suit them, or they are too long.
 */
export function startSink(rows: Rows, layout: Layout, options: LogOptions): Sink {
  const { notation, drawn, table, reading, warnings } = layout;
  const length = commonest(rows.map((row) => row.length)) ?? 0;
  if (options.counts) return tallySink(layout, options);
  if (options.order) {
    const isSeveral = rows.length > 1 && (length === 2 || (drawn.length > 1 && drawn.length < table.columns.length));
    if (notation === "word" || isSeveral) throw new InputError({ code: "order-needs-one" }, "columns");
    return orderSink(layout);
  }
  if (options.pick !== undefined && rows.every((row) => row.length < (options.pick ?? 0))) {
    throw new InputError({ code: "pick-exceeds-draws", pick: options.pick, length }, "pick");
  }
  if (options.pool && notation === "card") throw new InputError({ code: "pool-for-cards" }, "pool");
  const mayHaveBonus =
    (options.columns === undefined || drawn.length === 1) && !options.repeats && notation === "number";
  // A bonus may have been added to the game later, so that only some rows have it.
  const withBonus = rows.map((row) => row.length).sort((a, b) => b - a)[Math.floor(rows.length / 10) + 1] ?? length;
  const main =
    mayHaveBonus && length <= AUDIT_LIMITS.items && !shuffledSet(rows, length) ? mainBalls(rows, withBonus) : undefined;
  // What is added to a large die, as in 17+3, is a modifier and not a second die.
  const [rolled, added] = [0, 1].map((place) => Math.max(...rows.map((row) => Number(row[place] ?? 0))));
  const isModified =
    mayHaveBonus && length === 2 && drawn[0].cells[0]?.includes("+") && rolled > 6 && 2 * added <= rolled;
  const pick = options.pick ?? main ?? (isModified ? 1 : length);
  const draws = rows.map((row) => row.slice(0, pick));
  const hasBonus = options.pick === undefined && main !== undefined;
  // With a column each, a missing ball shows as an empty cell. In a list, the bonus would take its place unseen.
  const mayVary =
    options.pick !== undefined || (hasBonus && rows.filter((row) => row.length === pick).length > rows.length / 50);
  const lengths = { pick, length: mayVary ? undefined : length };

  if (areOutcomes(draws, pick, layout, options)) {
    const ragged = rows.filter((row) => row.length !== length).length;
    const isRun =
      !mayVary && pick > 1 && (rows.length === 1 || pick > 100 || ragged > (pick < 10 ? rows.length / 10 : 0));
    const outcomes = findOutcomes(countsOf((isRun ? rows : draws).flat()), notation, options);
    return outcomeSink(outcomes, layout, isRun ? undefined : lengths);
  }
  if (pick > AUDIT_LIMITS.items) throw new InputError({ code: "log-draws-too-long", pick, limit: AUDIT_LIMITS.items });
  const given = options.pool ?? WHOLE_SETS[notation];
  if (given && pick > sizeOfPool(given)) throw new InputError({ code: "log-exceeds-pool", pick }, "pool");
  const words = notation === "word" ? [...new Set(draws.flat())].sort().slice(0, AUDIT_LIMITS.pool) : undefined;
  const numbers = (options.pool ? undefined : shuffledSet(rows, pick)) ?? (given && range(given.lowest, given.highest));
  const pool = words ?? (numbers && notation === "pocket" ? [...numbers, "00"] : numbers);
  if (hasBonus) reading.push({ code: "read-bonus", pick, withBonus });
  if (pick < length && startSorted(rows, pick + 1)) warnings.push({ code: "pick-cuts-sorted", pick });
  if (rows.length === 1 && isOneOrder(rows[0].map(Number))) warnings.push({ code: "may-be-order" });
  const isArranged = notation === "card" && pick !== pool?.length && areArranged(draws);
  return drawSink({ ...lengths, pool, isArranged }, layout);
}
