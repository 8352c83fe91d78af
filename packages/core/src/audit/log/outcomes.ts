import { InputError, range, sum } from "../../base/index.ts";
import { AUDIT_LIMITS, type Outcomes } from "../index.ts";
import type { LogFlags, LogOptions } from "./options.ts";
import { LogQuestion } from "./question.ts";
import { coinOf, formatValue, type Notation, type Value } from "./table/index.ts";

/** What can come up in a log. */
export interface LoggedOutcomes extends Outcomes {
  isEven: boolean;
  /** @throws {@link InputError} if the value is none of them. */
  placeOf: (value: Value) => number;
}

/** How often each value came. */
type Seen = ReadonlyMap<Value, number>;

const WHEEL = [
  /^(r|red|rot|rouge|rojo|rosso)$/,
  /^(b|black|schwarz|noir|negro|nero)$/,
  /^(g|green|grün|vert|verde|zero)$/,
];

/** The weights of the sums of so many dice or coins, as the option takes them. */
function sumWeights(count: number, lowest: number, faces: number): string {
  let ways = [1];
  for (const added of range(1, count))
    ways = range(0, (faces - 1) * added).map((i) => sum(ways.slice(Math.max(0, i - faces + 1), i + 1)));
  return ways.map((weight, i) => `${count * lowest + i}=${weight}`).join(",");
}

/** The weights of the sums of two, three or four dice, if the numbers look like those. */
export function diceWeights(seen: Seen): string | undefined {
  const numbers = [...seen.keys()].map(Number);
  const [lowest, highest] = [Math.min(...numbers), Math.max(...numbers)];
  const dice = [2, 3, 4].find((n) => lowest >= n && lowest < 2 * n && highest > 5 * n && highest <= 6 * n);
  return dice === undefined || sum([...seen.values()]) < 30 ? undefined : sumWeights(dice, 1, 6);
}

/**
 * The question of how likely each outcome is, with what the outcomes suggest.
 * @param areHeads Whether they count the heads among several tosses.
 */
export function askWeights(seen: Seen, areHeads = false): LogQuestion {
  const values = [...seen.keys()].sort((a, b) => Number(a) - Number(b));
  const [red, black, green] = WHEEL.map((colour) => values.find((value) => colour.test(String(value))));
  const wheels =
    values.length === 3 && red && black && green
      ? [1, 2].map((zeros) => `${red}=18,${black}=18,${green}=${zeros}`)
      : [];
  const highest = Math.max(...values.map(Number));
  const tosses = [highest <= 5 ? highest : 10, 20].find((count) => count >= highest);
  const weights = areHeads
    ? [tosses && sumWeights(tosses, 0, 2)]
    : [diceWeights(seen), ...wheels, values.length > 1 && "equal"];
  const choices = weights.flatMap((own): LogFlags[] => (own ? [{ weights: own }] : []));
  if (highest > 1 && !areHeads) choices.push({ pool: `${seen.has(0) ? 0 : 1}-${highest}` });
  return new LogQuestion(
    { code: "weights-unclear", names: values.map((value) => formatValue(value, "word")) },
    "weights",
    choices,
  );
}

/** The outcomes that are equally likely, if that is plain: a coin's sides, or a run of numbers. */
function evenOutcomes(seen: Seen, notation: Notation, { pool, weights }: LogOptions): Value[] {
  const values = [...seen.keys()];
  const total = sum([...seen.values()]);
  // A slip of the pen is a bad row, not a third side.
  const coin = coinOf(values.filter((value) => (seen.get(value) ?? 0) > total / 50));
  if (coin && values.some((value) => coinOf([value])) && values.length < 8) return coin.map(([name]) => name);
  if (notation === "card") return range(0, 51);
  const numbers = values.filter((value) => typeof value === "number").sort((a, b) => a - b);
  const words = values.filter((value) => typeof value === "string");
  const isNumeric = words.every((word) => word === "00");
  const { lowest, highest } = pool ?? {
    lowest: seen.has(0) ? 0 : 1,
    highest: notation === "call" ? 75 : (numbers.at(-1) ?? 0),
  };
  if (weights === "equal" && !pool && values.length > 1) return [...numbers, ...words];
  if (!isNumeric) {
    // Two words that are not a coin's may be a win and a loss, whose odds nobody has given.
    const isLevel = values.length === 2 && Math.abs(2 * (seen.get(values[0]) ?? 0) - total) < 3 * Math.sqrt(total);
    if (isLevel) return values;
    throw askWeights(seen);
  }
  if (highest - lowest >= AUDIT_LIMITS.pool)
    throw new InputError({ code: "outcomes-too-many", limit: AUDIT_LIMITS.pool });
  const isPatchy = highest <= lowest || (2 * numbers.length <= highest - lowest && total >= 5 * highest);
  if (!pool && (isPatchy || diceWeights(seen))) throw askWeights(seen);
  return [...range(lowest, highest), ...words];
}

/**
 * What can come up, from the options and from what was seen.
 * @throws {@link LogQuestion} if the outcomes need not be equally likely, and no weights are given.
 */
export function findOutcomes(seen: Seen, notation: Notation, options: LogOptions): LoggedOutcomes {
  const given = options.weights instanceof Map ? options.weights : undefined;
  const values = given ? [...given.keys()] : evenOutcomes(seen, notation, options);
  const weights = values.map((value) => given?.get(value) ?? 1);
  const names = values.map((value) => formatValue(value, notation));
  const sides = coinOf(values);
  const spellings = (value: Value): Value[] => sides?.find((side) => side.includes(String(value))) ?? [value];
  const places = new Map(values.flatMap((value, place) => spellings(value).map((own) => [own, place] as const)));
  const total = sum(weights);
  const placeOf = (value: Value): number => {
    const place = places.get(value);
    if (place !== undefined) return place;
    const flag = given || typeof value === "string" ? "weights" : "pool";
    throw new InputError({ code: "row-outside-outcomes", typed: String(value), names, flag });
  };
  return { names, chances: weights.map((weight) => weight / total), isEven: !given, placeOf };
}
