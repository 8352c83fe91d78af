export { DrawPile } from "./draw-pile.ts";
export type { GameOfChance } from "./game-of-chance.ts";
