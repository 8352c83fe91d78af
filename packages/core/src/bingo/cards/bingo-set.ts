import { checkCall, range } from "../../base/index.ts";
import {
  createRandom,
  DrawPile,
  type GameOfChance,
  parseSeed,
  type Random,
  randomFor,
  sealOf,
} from "../../random/index.ts";
import {
  BALLS_75,
  type BallsOption,
  type BingoRows,
  canFillBoard,
  fillBoard,
  type Variant,
  variantOf,
} from "../variants/index.ts";
import { BingoToken } from "./bingo-token.ts";
import { cluesOfGame } from "./clues.ts";

/** A card as aligned text, under its letters. */
export function formatBoard(rows: BingoRows, { letters, free }: Variant, freeWord: string = "Free"): string {
  const empty = free ? freeWord : ".";
  const line = (cells: readonly (string | number)[]): string =>
    cells.map((cell) => String(cell).padStart(Math.max(2, empty.length))).join(" ");
  const lines = rows.map((row) => line(row.map((square) => square ?? empty)));
  return (letters.length === 0 ? lines : [line(letters), ...lines]).join("\n");
}

/** The balls of a bingo game, or the items of a list. */
export class BingoSet extends DrawPile<BingoToken> implements GameOfChance<BingoToken> {
  readonly #random: Random;

  /** A full set, already mixed. */
  constructor(random?: Random, options: BallsOption = {}) {
    const source = randomFor("new BingoSet(random, options)", random);
    const { count, kind } = variantOf(options);
    super(
      range(1, count).map((number) => new BingoToken(number, kind)),
      source,
    );
    this.#random = source;
  }

  /**
   * Fills a 5×5 board at random from the tokens still in the set, and takes those 24 out. For
   * players' cards, which must leave the caller's set whole, use `bingoCard`.
   * @returns `null` if a column cannot be filled, and then takes none. A full set gives three
   * boards. Any other set has no letters, and gives none.
   */
  drawBoard(): BingoRows | null {
    const tokens = this.remainingItems().sort((a, b) => a.number - b.number);
    const columns = BALLS_75.letters.map((letter) =>
      tokens.filter((token) => token.letter === letter).map((token) => token.number),
    );
    if (!canFillBoard(columns)) return null;
    const rows = fillBoard(columns, this.#random);
    this.takeOut(new Set(rows.flat().filter((square) => square !== null)));
    return rows;
  }

  /** Draws a board as {@link BingoSet.drawBoard} does, and lays it out as text. */
  generateBingoBoard(): string | null {
    const rows = this.drawBoard();
    return rows && formatBoard(rows, BALLS_75);
  }
}

/** What, beside the seed, fixes the order of the balls. */
export interface CallOptions extends BallsOption {
  /** The lucky word, if the room chose one. */
  word?: string;
}

/** The caller's set that a seed gives, in every front end. */
export function seededBingoSet(seed: string, options: CallOptions = {}): BingoSet {
  return new BingoSet(createRandom(parseSeed(seed), { label: "bingo/calls", word: options.word }), options);
}

/**
 * A seed's seal and the whole order of its balls, as `fairdraw bingo calls --json` prints them. For a list with
 * clues, `clues` has what each call is read as.
 * @throws `RangeError` for a bad seed, word, count of balls or list.
 */
export function bingoCalls(
  seed: string,
  options: CallOptions = {},
): { seal: string; calls: number[]; clues?: string[] } {
  checkCall("bingoCalls", seed, options);
  const calls = seededBingoSet(seed, options)
    .remainingItems()
    .map((token) => token.number);
  const clueOf = cluesOfGame(variantOf(options), seed, options.word ?? "");
  return { seal: sealOf(seed), calls, ...(clueOf && { clues: calls.map(clueOf) }) };
}
