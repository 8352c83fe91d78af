import { attempt, range } from "../../base/index.ts";
import { FACE_CODES, parseCards } from "../deck/index.ts";
import { allCells, COMBINATIONS, cellAt, cellName, combinationOf, combinationsIn } from "./grid.ts";
import { HAND_ORDER } from "./hand-order.ts";

/** Two faces, and `s`, `o` or nothing for both. */
interface Shape {
  high: number;
  low: number;
  suits: string;
}

const SHAPE = /^([2-9TJQKA])([2-9TJQKA])([SO]?)$/;
const SHARE = /^(\d+\.?\d*|\.\d+)%$/;

function readShape(text: string): Shape | null {
  const [, first, second, suits] = SHAPE.exec(text.toUpperCase().replaceAll("10", "T")) ?? [];
  if (first === undefined || (first === second && suits !== "")) return null;
  const faces = [FACE_CODES.indexOf(first), FACE_CODES.indexOf(second)];
  return { high: Math.max(...faces), low: Math.min(...faces), suits: suits.toLowerCase() };
}

function cellsOf({ high, low, suits }: Shape): number[] {
  const kinds = high === low || suits === "o" ? [false] : suits === "s" ? [true] : [true, false];
  return kinds.map((isSuited) => cellAt(high, low, isSuited));
}

/** From one shape to another: either the lower card moves, as in `A5s-A2s`, or both do, as in `22-66` and `T9s-65s`. */
function between(from: Shape | null, to: Shape | null): Shape[] | null {
  if (!from || !to || from.suits !== to.suits) return null;
  const lows = range(Math.min(from.low, to.low), Math.max(from.low, to.low));
  const gap = from.high - from.low;
  if (gap === to.high - to.low) return lows.map((low) => ({ ...from, high: low + gap, low }));
  return from.high === to.high && lows.at(-1) !== from.high ? lows.map((low) => ({ ...from, low })) : null;
}

function readShapes(term: string): Shape[] | null {
  const [first, last = first, ...more] = term.split("-");
  if (more.length > 0) return null;
  if (!term.endsWith("+")) return between(readShape(first), readShape(last));
  const from = readShape(term.slice(0, -1));
  return from && between(from, from.high === from.low ? readShape("AA") : { ...from, low: from.high - 1 });
}

function bestCells(percent: number): number[] {
  const cells = new Map(allCells().map((cell) => [cellName(cell), cell]));
  const ordered = HAND_ORDER.split(" ").map((name) => cells.get(name) as number);
  let taken = 0;
  return ordered.filter((cell) => {
    taken += combinationsIn(cell).length;
    return 100 * taken <= percent * COMBINATIONS;
  });
}

/** The combinations that one term of a range names, such as `QQ+` or `AsKs`, or `null` if it is no term. */
export function readTerm(term: string): number[] | null {
  if (term.toLowerCase() === "random") return range(0, COMBINATIONS - 1);
  if (SHARE.test(term)) {
    const percent = Number.parseFloat(term);
    return percent <= 100 ? bestCells(percent).flatMap(combinationsIn) : null;
  }
  const shapes = readShapes(term);
  if (shapes) return shapes.flatMap(cellsOf).flatMap(combinationsIn);
  const cards = attempt(() => parseCards(term));
  return cards.ok && cards.value.length === 2 ? [combinationOf(cards.value[0].number, cards.value[1].number)] : null;
}

/** The terms as they are usually written, the plainest first. */
export function usualTerms(): string[] {
  const faces = [...FACE_CODES].toReversed();
  const names = faces.flatMap((high, place) =>
    faces.slice(place).flatMap((low) => (high === low ? [""] : ["s", "o", ""]).map((suits) => high + low + suits)),
  );
  const shapes = names.map(readShape);
  const spans = names.flatMap((from, i) =>
    names.filter((_, j) => i !== j && between(shapes[i], shapes[j])).map((to) => `${from}-${to}`),
  );
  const cards = faces.flatMap((face) => [..."shdc"].map((suit) => face + suit));
  const hands = cards.flatMap((first) => cards.filter((second) => second !== first).map((second) => first + second));
  const shares = range(1, 100).map((percent) => `${percent}%`);
  return [...names, ...names.map((name) => `${name}+`), "random", ...shares, ...spans, ...hands];
}
