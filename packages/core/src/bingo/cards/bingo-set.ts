import { range } from "../../base/index.ts";
import { createRandom, DrawPile, type GameOfChance, type Random } from "../../random/index.ts";
import { LETTERS } from "./balls.ts";
import { type BallsOption, BingoToken, ballsIn } from "./bingo-token.ts";
import { type BingoRows, canFillBoard, fillBoard, formatBoard } from "./board.ts";

/** The 75 or 90 balls of a bingo game. */
export class BingoSet extends DrawPile<BingoToken> implements GameOfChance<BingoToken> {
  readonly #random: Random;

  /** A full set, already mixed. */
  constructor(random: Random = createRandom(), options: BallsOption = {}) {
    const balls = ballsIn(options);
    super(
      range(1, balls).map((number) => new BingoToken(number, { balls })),
      random,
    );
    this.#random = random;
  }

  /**
   * Fills a 5×5 board at random from the tokens still in the set, and takes those 24 out. For
   * players' cards, which must leave the caller's set whole, use `bingoCard`.
   * @returns `null` if a column cannot be filled, and then takes none. A full set gives three
   * boards. A 90-ball set has no letters, and gives none.
   */
  drawBoard(): BingoRows | null {
    const tokens = this.remainingItems().sort((a, b) => a.number - b.number);
    const columns = LETTERS.map((letter) =>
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
    return rows && formatBoard(rows);
  }
}
