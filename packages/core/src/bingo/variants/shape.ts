import { range } from "../../base/index.ts";

/** Some squares of a card, as bits: square `row × columns + column` is that power of two. A card has at most 31. */
export type Shape = number;

/** The ways in which a drawn shape may be moved about and still win. */
export interface Movements {
  /** By quarter turns. */
  turn?: boolean;
  /** Left to right. */
  mirror?: boolean;
  /** To anywhere that it fits. */
  move?: boolean;
}

type Square = readonly [row: number, column: number];

/** The size of a card. */
export interface Grid {
  rows: number;
  columns: number;
}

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
export function pictureRows(shape: Shape, { rows, columns }: Grid): string[] {
  const mark = (square: number): string => ((shape >>> square) & 1 ? "X" : ".");
  return range(0, rows - 1).map((row) =>
    range(row * columns, row * columns + columns - 1)
      .map(mark)
      .join(""),
  );
}

/** A shape on a square card, with each square sent elsewhere; none if a square leaves the card. */
function transformed(shape: Shape, side: number, send: (square: Square) => Square): Shape[] {
  const sent = squaresOf(shape).map((square) => send([Math.floor(square / side), square % side]));
  const fits = sent.flat().every((place) => place >= 0 && place < side);
  return fits ? [shapeOf(sent.map(([row, column]) => side * row + column))] : [];
}

function turns(shape: Shape, side: number): Shape[] {
  const shapes = [shape];
  while (shapes.length < 4) {
    shapes.push(...transformed(shapes[shapes.length - 1], side, ([row, column]) => [column, side - 1 - row]));
  }
  return shapes;
}

function mirrors(shape: Shape, side: number): Shape[] {
  return [shape, ...transformed(shape, side, ([row, column]) => [row, side - 1 - column])];
}

function moves(shape: Shape, side: number): Shape[] {
  const shifts = range(1 - side, side - 1);
  const moved = shifts.flatMap((down) =>
    shifts.flatMap((right) => transformed(shape, side, ([row, column]) => [row + down, column + right])),
  );
  return [shape, ...moved];
}

/** Every position of a shape, with the drawn one first. Only those of a square card have more than one. */
export function positionsOf(shape: Shape, side: number, { turn, mirror, move }: Movements = {}): Shape[] {
  let shapes = [shape];
  if (mirror) shapes = shapes.flatMap((it) => mirrors(it, side));
  if (turn) shapes = shapes.flatMap((it) => turns(it, side));
  if (move) shapes = shapes.flatMap((it) => moves(it, side));
  return [...new Set(shapes)];
}

/** The shapes that any `count` of the given ones make together. */
export function anyOf(count: number, shapes: readonly Shape[]): Shape[] {
  if (count === 0) return [0];
  const together = shapes.flatMap((shape, place) =>
    anyOf(count - 1, shapes.slice(place + 1)).map((others) => shape | others),
  );
  return [...new Set(together)];
}
