export { checkBall, letterOf, parseBall, parseBalls, spokenCall } from "./balls.ts";
export { BALLS_75, canFillBoard, fillBoard } from "./balls-75.ts";
export { BALLS_90 } from "./balls-90.ts";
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
export type { BallCount, BingoLetter, BingoRows, PatternEntry, Variant } from "./variant.ts";
export { type BallsOption, parseVariant, VARIANTS, variantOf } from "./variants.ts";
