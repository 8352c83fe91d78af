import { range } from "../../base/index.ts";
import { type Shape, squaresOf } from "../variants/index.ts";
import { checkCardsInPlay } from "./card-ranges.ts";
import type { CardSet } from "./card-set.ts";
import { type Dauber, dauberOf } from "./dauber.ts";
import type { Pattern } from "./pattern.ts";

/** The numbers of the cards that show a pattern, and of those that need one more ball. The next survey overwrites them. */
export interface Survey {
  winners: Int32Array;
  oneAway: Int32Array;
}

/** One bit for each card in the room, so that one operation handles 32 cards. */
type CardBits = Int32Array;

/** Watches many cards at once. Making one takes as long as making its cards; after that a survey is quick. */
export class Room {
  readonly #numbers: Int32Array;
  readonly #dauber: Dauber;
  /** By square: the cards on which it is covered, after the balls in `#daubed`. */
  readonly #covered: CardBits[];
  /** The same, one square after another. */
  readonly #allCovered: Int32Array;
  readonly #everyCard: CardBits;
  /** The cards that lack no square of one of `#shapes`, and those that lack at most one. More balls only add to both. */
  readonly #won: CardBits;
  readonly #near: CardBits;
  /** Every survey lists into these, since new lists would leave megabytes of garbage after each ball. */
  readonly #lists: Survey;
  #daubed: number[] = [];
  /** The shapes of the last survey, and the squares that have been daubed since. */
  #shapes: readonly Shape[] = [];
  #changed: Shape = 0;

  /**
   * @param numbers The cards in play.
   * @throws `RangeError` for more than 100,000.
   */
  constructor(set: CardSet, numbers: readonly number[]) {
    checkCardsInPlay(numbers.length);
    const { rows, columns } = set.variant.grid;
    const words = Math.ceil(numbers.length / 32);
    this.#numbers = Int32Array.from(numbers);
    this.#lists = { winners: new Int32Array(numbers.length), oneAway: new Int32Array(numbers.length) };
    this.#dauber = dauberOf(set, numbers, words);
    this.#allCovered = new Int32Array(rows * columns * words);
    this.#covered = range(0, rows * columns - 1).map((square) =>
      this.#allCovered.subarray(square * words, (square + 1) * words),
    );
    this.#everyCard = new Int32Array(words).fill(-1);
    this.#won = new Int32Array(words);
    this.#near = new Int32Array(words);
    this.#daub(0);
  }

  /** Who has won and who is one away after these calls. Calls that continue those of the last survey cost least. */
  survey(pattern: Pattern, calls: readonly number[]): Survey {
    this.#catchUp(calls);
    const { shapes } = pattern;
    if (shapes.length !== this.#shapes.length || shapes.some((shape, place) => shape !== this.#shapes[place])) {
      this.#shapes = [...shapes];
      this.#changed = -1;
      this.#won.fill(0);
      this.#near.fill(0);
    }
    for (const shape of shapes) {
      if ((shape & this.#changed) === 0) continue;
      const squares = squaresOf(shape).map((square) => this.#covered[square]);
      if (squares.length <= 5) this.#scanFive(squares);
      else this.#scan(squares);
    }
    this.#changed = 0;
    const { winners, oneAway } = this.#lists;
    return { winners: this.#list(winners, this.#won), oneAway: this.#list(oneAway, this.#near, this.#won) };
  }

  #daub(ball: number): void {
    this.#changed |= this.#dauber(ball, this.#allCovered);
  }

  #catchUp(calls: readonly number[]): void {
    if (this.#daubed.some((ball, place) => ball !== calls[place])) {
      this.#allCovered.fill(0);
      this.#daub(0);
      this.#daubed = [];
      this.#shapes = [];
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

  /** `#scan` for up to five squares, as in a line. With no inner loop it takes less than half the time. */
  #scanFive(squares: readonly CardBits[]): void {
    const [won, near, all] = [this.#won, this.#near, this.#everyCard];
    const [a, b = all, c = all, d = all, e = all] = squares;
    for (let word = 0; word < won.length; word++) {
      const first = a[word] & b[word];
      const second = c[word] & d[word];
      const threeOfFour = (first & (c[word] | d[word])) | (second & (a[word] | b[word]));
      const last = e[word];
      won[word] |= first & second & last;
      near[word] |= (first & second) | (threeOfFour & last);
    }
  }

  /** Writes some cards' numbers into `listed`, and gives the part that holds them. */
  #list(listed: Int32Array, cards: CardBits, but?: CardBits): Int32Array {
    const numbers = this.#numbers;
    let count = 0;
    for (let word = 0; word < cards.length; word++) {
      for (let bits = but ? cards[word] & ~but[word] : cards[word]; bits !== 0; bits &= bits - 1) {
        const place = 32 * word + 31 - Math.clz32(bits & -bits);
        // The last word has spare bits, which lack only one square of a one-square shape.
        if (place < numbers.length) listed[count++] = numbers[place];
      }
    }
    return listed.subarray(0, count);
  }
}
