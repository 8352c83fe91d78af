import { range, sum } from "../../base/index.ts";
import { ALL_CARDS } from "../deck/index.ts";
import { allCells, cardsIn, cellAt, cellName, combinationsIn, type Weights } from "./grid.ts";

/** How much of each cell a range holds, from 0 to 1. */
export function cellShares(weights: Weights): number[] {
  return allCells().map((cell) => {
    const held = combinationsIn(cell).map((combination) => weights[combination]);
    return sum(held) / held.length;
  });
}

function weighted(term: string, weight: number): string {
  return weight === 1 ? term : `${term}:${weight}`;
}

/** The tokens for a line of cells, best first, in which neighbours of one weight are joined. */
function tokensOfLine(line: readonly number[], weights: Weights): string[] {
  const held = line.map((cell) => combinationsIn(cell).map((combination) => weights[combination]));
  const even = held.map((all) => (all.every((weight) => weight === all[0]) ? all[0] : null));
  return line.flatMap((cell, place) => {
    const weight = even[place];
    if (weight === null) {
      const hands = cardsIn(cell).map(([a, b]) => ALL_CARDS[a].code + ALL_CARDS[b].code);
      return hands.flatMap((hand, at) => (held[place][at] > 0 ? weighted(hand, held[place][at]) : []));
    }
    if (weight === 0 || weight === even[place + 1]) return [];
    const start = even.slice(0, place).findLastIndex((other) => other !== weight) + 1;
    const name = cellName(cell);
    return weighted(start === place ? name : start === 0 ? `${name}+` : `${cellName(line[start])}-${name}`, weight);
  });
}

/** A range as short text, which reads back as the same weights. */
export function formatRange(weights: Weights): string {
  if (weights.every((weight) => weight === 1)) return "random";
  const below = (face: number): number[] => range(0, face - 1).toReversed();
  const pairs = below(13).map((face) => cellAt(face, face, false));
  const unpaired = [true, false].flatMap((isSuited) =>
    below(13).map((high) => below(high).map((low) => cellAt(high, low, isSuited))),
  );
  return [pairs, ...unpaired].flatMap((line) => tokensOfLine(line, weights)).join(", ");
}

/** The text of a range after some cells are given a weight. */
export function paintCells(weights: Weights, cells: readonly number[], weight: number): string {
  const painted = weights.slice();
  for (const combination of cells.flatMap(combinationsIn)) painted[combination] = weight;
  return formatRange(painted);
}
