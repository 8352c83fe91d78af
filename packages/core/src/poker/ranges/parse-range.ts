import { attempt, InputError, LIMITS, tidy } from "../../base/index.ts";
import { parseCards } from "../deck/index.ts";
import { COMBINATIONS, type Weights } from "./grid.ts";
import { nearestTerm, startsTerm } from "./nearest-term.ts";
import { readTerm } from "./terms.ts";

/** The hands that a player may hold. */
export interface Range {
  /** As it was typed, with only commas between its tokens, or a semicolon where one could be a decimal comma. */
  text: string;
  weights: Weights;
}

/** A weight is a whole number of these parts of 1. */
export const WEIGHT_PARTS = 1_000_000;

const WEIGHT = /^(\d+\.?\d*|\.\d+)(%?)$/;
/** A comma that could part two tokens or lie within a number, as in `QQ:0,75` and `22,5%`. */
const DECIMAL_COMMA = /(?<=:0),(?=\d+(?![^ ,;]))|(?<=(?:^|[ ,;:])\d{1,2}),(?=\d%)/g;

/** Two cards as one token, however they are written. */
function asOneHand(text: string): string[] | null {
  const cards = attempt(() => parseCards(text));
  return cards.ok && cards.value.length === 2 ? [cards.value.map(({ code }) => code).join("")] : null;
}

function tokensOf(text: string, field?: string): string[] {
  const joined = tidy(text)
    .replace(/ ?[-‐-―−] ?/g, "-")
    .replace(/ ?: ?/g, ":")
    .replace(/ ([+%])/g, "$1");
  const comma = joined.search(DECIMAL_COMMA);
  if (comma >= 0) {
    const [before, after] = [joined.slice(0, comma).split(/[ ,;]/), joined.slice(comma + 1).split(/[ ,;]/)];
    throw new InputError({ code: "range-decimal-comma", before: before[before.length - 1], after: after[0] }, field);
  }
  const tokens = asOneHand(joined) ?? joined.split(/[,;]/).flatMap((part) => asOneHand(part) ?? part.split(" "));
  return tokens.filter((token) => token !== "");
}

function readWeight(text: string): number | null {
  const [, figure, percent] = WEIGHT.exec(text) ?? [];
  const weight = Number(figure) / (percent ? 100 : 1);
  if (!(weight <= 1)) return null;
  return weight === 0 ? 0 : Math.max(1, Math.round(weight * WEIGHT_PARTS)) / WEIGHT_PARTS;
}

/**
 * Reads a range, which may be empty. An error names `field`.
 * @throws {@link InputError} naming a token that is no range, with the nearest that is.
 */
export function readRange(text: string, field?: string): Range {
  const [name, limit] = ["A range", LIMITS.rangeLength];
  if (typeof text !== "string") throw new InputError({ code: "not-text", name, found: typeof text }, field);
  if (text.length > limit) throw new InputError({ code: "text-too-long", name, limit }, field);
  const tokens = tokensOf(text, field);
  const weights = new Float64Array(COMBINATIONS);
  for (const typed of tokens) {
    const [term, ...rest] = typed.split(":");
    const given = rest.length === 0 ? "1" : rest.join(":");
    const [combinations, weight] = [readTerm(term), readWeight(given)];
    if (combinations === null || weight === null) {
      const nearWeight = rest.length === 0 ? "" : `:${weight ?? readWeight(`${given}%`) ?? 1}`;
      const nearest = (combinations ? term : nearestTerm(term)) + nearWeight;
      throw new InputError({ code: combinations ? "not-a-range-weight" : "not-a-hand-range", typed, nearest }, field);
    }
    for (const combination of combinations) weights[combination] = weight;
  }
  return { text: tokens.join(",").replace(DECIMAL_COMMA, ";"), weights };
}

/** A range that is being typed, without a last token that is only unfinished. */
export function withoutUnfinishedToken(text: string): string {
  const start = Math.max(...[..." ,;"].map((separator) => text.lastIndexOf(separator))) + 1;
  const [term, weight] = text.slice(start).split(":");
  if (weight === undefined) return startsTerm(term) || /^\d*\.\d*$/.test(term) ? text.slice(0, start) : text;
  return /^\.?$/.test(weight) ? text.slice(0, start) + term : text;
}
