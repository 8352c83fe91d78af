export { type CallStyle, checkBall, letterOf, parseBall, parseBalls, parseItemNumbers, spokenCall } from "./balls.ts";
export { BALLS_75, canFillBoard, fillBoard } from "./balls-75.ts";
export { BALLS_90 } from "./balls-90.ts";
export {
  type BingoList,
  bingoList,
  checkGrid,
  checkRowCount,
  distinctItems,
  LIST_SIZES,
  type ListChoices,
  type ListExcerpt,
  type ListGrid,
  type ListItem,
  picturesIn,
  squaresToFill,
} from "./list.ts";
export { isEmoji } from "./list-variant.ts";
export {
  anyOf,
  type Grid,
  type Movements,
  pictureRows,
  positionsOf,
  type Shape,
  shapeFromPicture,
  shapeOf,
  squaresOf,
} from "./shape.ts";
export type {
  BallCount,
  BallsOption,
  BingoLetter,
  BingoRows,
  Kind,
  Layout,
  PatternEntry,
  SquareFace,
  Variant,
} from "./variant.ts";
export { layoutOf, parseVariant, VARIANTS, variantOf } from "./variants.ts";
