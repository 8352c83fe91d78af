import { sum } from "../../base/index.ts";
import type { Pattern } from "../cards/index.ts";
import { type BingoLetter, layoutOf } from "../variants/index.ts";
import type { Forecaster } from "./forecaster.ts";
import { type GameLength, lengthFrom } from "./game-length.ts";

/** Each further stage that no other implies doubles the work. */
const MOST_STAGES_COMBINED = 6;

/** Whether every card that shows one pattern shows the other too. */
function implies(harder: Pattern, easier: Pattern): boolean {
  const { free } = layoutOf(harder);
  return harder.shapes.every((shape) => easier.shapes.some((part) => (part & ~(shape | free)) === 0));
}

function withoutImplied(patterns: readonly Pattern[]): Pattern[] {
  let kept: Pattern[] = [];
  for (const pattern of patterns) {
    if (kept.some((other) => implies(other, pattern))) continue;
    kept = [...kept.filter((other) => !implies(pattern, other)), pattern];
  }
  return kept;
}

/**
 * How long it takes until every stage of a game is won. Mostly the last stage implies the others. Where it does not, as
 * with four corners and then a line, the chance of all follows from those of any, by inclusion and exclusion.
 */
export function lengthOfStages(
  room: Forecaster,
  patterns: readonly Pattern[],
  passedOver: readonly BingoLetter[],
): GameLength {
  const meanOf = (pattern: Pattern): number => room.forecast(pattern, passedOver).meanCalls;
  const slowestFirst = withoutImplied(patterns).sort((a, b) => meanOf(b) - meanOf(a));
  if (slowestFirst.length === 1) return room.forecast(slowestFirst[0], passedOver);
  const groups: Pattern[][] = [];
  for (const pattern of slowestFirst.slice(0, MOST_STAGES_COMBINED)) {
    groups.push([pattern], ...groups.map((group) => [...group, pattern]));
  }
  const terms = groups.map((group) => {
    const { wonBy } = room.forecast({ ...group[0], shapes: group.flatMap(({ shapes }) => shapes) }, passedOver);
    return wonBy.map((chance) => (group.length % 2 === 1 ? chance : -chance));
  });
  const wonBy = terms[0].map((_, call) => sum(terms.map((term) => term[call])));
  return lengthFrom(wonBy, slowestFirst.length <= MOST_STAGES_COMBINED);
}
