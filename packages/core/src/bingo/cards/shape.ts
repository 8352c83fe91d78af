import { range } from "../../base/index.ts";

/** Some squares of a card, as bits: square `row × columns + column` is that power of two. A card has 25 or 27. */
export type Shape = number;

/** The ways in which a drawn shape may be moved about and still win. */
export interface Freedoms {
  /** By quarter turns. */
  turn?: boolean;
  /** Left to right. */
  mirror?: boolean;
  /** To anywhere that it fits. */
  move?: boolean;
}

type Square = readonly [row: number, column: number];

const SIDE = 5;

/** The free centre of a 75-ball card. */
export const FREE_SQUARE: Shape = 1 << 12;

/** The squares of a shape, in reading order. */
export function squaresOf(shape: Shape): number[] {
  const squares: number[] = [];
  for (let square = 0; shape >>> square !== 0; square++) if ((shape >>> square) & 1) squares.push(square);
  return squares;
}

/** The shape that has just these squares. */
export function shapeOf(squares: readonly number[]): Shape {
  return squares.reduce((shape, square) => shape | (1 << square), 0);
}

/** The shape of a picture such as `X...X/.....`, in which `X` marks a square and `/` ends a row. */
export function shapeFromPicture(picture: string): Shape {
  return shapeOf([...picture.replaceAll("/", "")].flatMap((mark, square) => (mark === "X" ? square : [])));
}

/** A shape as rows of `X` and `.`, on a card of that size. */
export function pictureRows(shape: Shape, rows: number = SIDE, columns: number = SIDE): string[] {
  const mark = (square: number): string => ((shape >>> square) & 1 ? "X" : ".");
  return range(0, rows - 1).map((row) =>
    range(row * columns, row * columns + columns - 1)
      .map(mark)
      .join(""),
  );
}

/** A 5×5 shape with each square sent elsewhere; none if a square leaves the card. */
function transformed(shape: Shape, send: (square: Square) => Square): Shape[] {
  const sent = squaresOf(shape).map((square) => send([Math.floor(square / SIDE), square % SIDE]));
  const fits = sent.flat().every((place) => place >= 0 && place < SIDE);
  return fits ? [shapeOf(sent.map(([row, column]) => SIDE * row + column))] : [];
}

function turns(shape: Shape): Shape[] {
  const shapes = [shape];
  while (shapes.length < 4) {
    shapes.push(...transformed(shapes[shapes.length - 1], ([row, column]) => [column, SIDE - 1 - row]));
  }
  return shapes;
}

function mirrors(shape: Shape): Shape[] {
  return [shape, ...transformed(shape, ([row, column]) => [row, SIDE - 1 - column])];
}

function moves(shape: Shape): Shape[] {
  const shifts = range(1 - SIDE, SIDE - 1);
  const moved = shifts.flatMap((down) =>
    shifts.flatMap((right) => transformed(shape, ([row, column]) => [row + down, column + right])),
  );
  return [shape, ...moved];
}

/** Every position of a 5×5 shape, with the drawn one first. The free square alone is never a win. */
export function positionsOf(shape: Shape, { turn, mirror, move }: Freedoms = {}): Shape[] {
  let shapes = [shape];
  if (mirror) shapes = shapes.flatMap(mirrors);
  if (turn) shapes = shapes.flatMap(turns);
  if (move) shapes = shapes.flatMap(moves);
  return [...new Set(shapes)].filter((position) => position !== FREE_SQUARE);
}

/** The shapes that any `count` of the given ones make together. */
export function anyOf(count: number, shapes: readonly Shape[]): Shape[] {
  if (count === 0) return [0];
  const together = shapes.flatMap((shape, place) =>
    anyOf(count - 1, shapes.slice(place + 1)).map((others) => shape | others),
  );
  return [...new Set(together)];
}
