import { range } from "../../base/index.ts";
import { squaresOf, variantOf } from "../variants/index.ts";
import { checkCardsInPlay } from "./card-ranges.ts";
import type { CardSet } from "./card-set.ts";
import type { Pattern } from "./pattern.ts";

/** The numbers of the cards that show a pattern, and of those that need one more ball. */
export interface Survey {
  winners: number[];
  oneAway: number[];
}

/** One bit for each card in the room, so that one operation handles 32 cards. */
type CardBits = Int32Array;

/** Watches many cards at once. Making one takes as long as making its cards; after that a survey is quick. */
export class Room {
  readonly #numbers: readonly number[];
  readonly #words: number;
  /** By ball, then by square: the cards that have that ball there. Ball 0 stands for a free or blank square. */
  readonly #cardsWith: Map<number, CardBits>[];
  /** By square: the cards on which it is covered, after the balls in `#daubed`. */
  readonly #covered: CardBits[];
  readonly #won: CardBits;
  readonly #near: CardBits;
  readonly #listed: number[];
  #daubed: number[] = [];

  /**
   * @param numbers The cards in play.
   * @throws `RangeError` for more than 100,000.
   */
  constructor(set: CardSet, numbers: readonly number[]) {
    checkCardsInPlay(numbers.length);
    const { rows, columns } = variantOf(set).grid;
    this.#numbers = [...numbers];
    this.#listed = [...numbers];
    this.#words = Math.ceil(numbers.length / 32);
    this.#cardsWith = range(0, set.balls).map(() => new Map());
    this.#covered = range(1, rows * columns).map(() => new Int32Array(this.#words));
    this.#won = new Int32Array(this.#words);
    this.#near = new Int32Array(this.#words);
    for (const [place, number] of numbers.entries()) {
      let square = 0;
      for (const row of set.card(number).rows) for (const ball of row) this.#enter(place, ball ?? 0, square++);
    }
    this.#daub(0);
  }

  /** Who has won and who is one away after these calls. Calls that continue those of the last survey cost least. */
  survey(pattern: Pattern, calls: readonly number[]): Survey {
    this.#catchUp(calls);
    const [won, near] = [this.#won.fill(0), this.#near.fill(0)];
    for (const shape of pattern.shapes) this.#scan(squaresOf(shape).map((square) => this.#covered[square]));
    for (let word = 0; word < this.#words; word++) near[word] &= ~won[word];
    return { winners: this.#numbersIn(won), oneAway: this.#numbersIn(near) };
  }

  #enter(place: number, ball: number, square: number): void {
    let cards = this.#cardsWith[ball].get(square);
    if (!cards) {
      cards = new Int32Array(this.#words);
      this.#cardsWith[ball].set(square, cards);
    }
    cards[place >> 5] |= 1 << (place & 31);
  }

  #daub(ball: number): void {
    for (const [square, cards] of this.#cardsWith[ball]) {
      const covered = this.#covered[square];
      for (let word = 0; word < cards.length; word++) covered[word] |= cards[word];
    }
  }

  #catchUp(calls: readonly number[]): void {
    if (this.#daubed.some((ball, place) => ball !== calls[place])) {
      for (const covered of this.#covered) covered.fill(0);
      this.#daub(0);
      this.#daubed = [];
    }
    for (const ball of calls.slice(this.#daubed.length)) {
      this.#daub(ball);
      this.#daubed.push(ball);
    }
  }

  /** Adds the cards that lack none of a shape's squares to `#won`, and those that lack at most one to `#near`. */
  #scan(squares: readonly CardBits[]): void {
    const [won, near] = [this.#won, this.#near];
    for (let word = 0; word < won.length; word++) {
      let lacksNone = -1;
      let lacksOneAtMost = -1;
      for (let square = 0; square < squares.length; square++) {
        const covered = squares[square][word];
        lacksOneAtMost = (lacksOneAtMost & covered) | lacksNone;
        lacksNone &= covered;
      }
      won[word] |= lacksNone;
      near[word] |= lacksOneAtMost;
    }
  }

  /** Lists into a spare array first, since growing a long list by steps leaves megabytes of garbage after each ball. */
  #numbersIn(cards: CardBits): number[] {
    const [numbers, listed] = [this.#numbers, this.#listed];
    let count = 0;
    for (let word = 0; word < cards.length; word++) {
      for (let bits = cards[word]; bits !== 0; bits &= bits - 1) {
        const place = 32 * word + 31 - Math.clz32(bits & -bits);
        // The last word has spare bits, which lack only one square of a one-square shape.
        if (place < numbers.length) listed[count++] = numbers[place];
      }
    }
    return listed.slice(0, count);
  }
}
