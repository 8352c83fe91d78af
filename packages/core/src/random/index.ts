export { randomFor } from "./checked-random.ts";
export { createRandom, indexedStreams, type StreamOptions } from "./create-random.ts";
export { DrawPile } from "./draw-pile.ts";
export { freshCode } from "./fresh-code.ts";
export type { GameOfChance } from "./game-of-chance.ts";
export { rollDice, sample, weightedPick } from "./picks.ts";
export type { Random } from "./random.ts";
export { freshSeed, looksFresh, parseSeed, parseWord, sealOf, seedFrom, seedOrFresh } from "./seed.ts";
export { shuffle, take } from "./shuffle.ts";
