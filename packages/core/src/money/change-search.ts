import { type Pieces, type Pile, piecesFrom } from "./pieces.ts";

/*
 * Change in a currency, at a cost that does not grow with the amount.
 *
 * Going from the largest denomination down, only a few counts of each need trying. Five 20s can be
 * exchanged for two 50s, so while two 50s are still in stock, a shortest answer has at most four 20s.
 * The same holds for every smaller piece, which bounds the amount that is left to all of them. A pile that is worth the
 * whole amount never runs out, so exchanges for its pieces bound the smaller ones at every level above it too.
 */

interface Level extends Pile {
  /** With this many still in stock, every exchange of smaller pieces for this one is possible. */
  spare: number;
  /** The most that a shortest answer then leaves to smaller pieces. */
  mostLeftOver: number;
  /** The worth of all smaller pieces. */
  smallerTotal: number;
  /** The next smaller denomination, or 1. */
  next: number;
  /** What divides this denomination and all smaller ones. */
  divisor: number;
}

/** The greatest common divisor. */
export function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

function levelsOf(piles: readonly Pile[], amount: number): Level[] {
  /** The most of each pile that a shortest answer has, going by the larger piles that never run out. */
  const most = piles.map(() => Number.POSITIVE_INFINITY);
  const levels = piles.map(({ value, count }, place) => {
    const next = piles[place + 1]?.value ?? 1;
    return { value, count, next, spare: 1, mostLeftOver: 0, smallerTotal: 0, divisor: value };
  });
  for (let place = levels.length - 1; place >= 0; place--) {
    const level = levels[place];
    for (let other = place + 1; other < piles.length; other++) {
      const smaller = piles[other];
      const common = gcd(level.value, smaller.value);
      const unexchanged = Math.min(most[other], level.value / common - 1);
      if (level.count * level.value >= amount) most[other] = unexchanged;
      level.spare = Math.max(level.spare, smaller.value / common);
      level.mostLeftOver += unexchanged * smaller.value;
      level.smallerTotal += smaller.count * smaller.value;
      level.divisor = gcd(level.divisor, smaller.value);
    }
  }
  return levels;
}

/** No more of an amount than this can be made. What the larger pieces' divisor leaves over must come from the smaller. */
function ceilingOf(amount: number, levels: readonly Level[]): number {
  let [ceiling, divisor] = [amount, 0];
  for (const { value, smallerTotal } of levels) {
    divisor = gcd(divisor, value);
    ceiling = Math.min(ceiling, amount - (amount % divisor) + smallerTotal);
  }
  return ceiling;
}

function mostToTake({ value, count }: Level, amount: number): number {
  return Math.min(count, (amount - (amount % value)) / value);
}

function fewestToTake({ value, count, spare, mostLeftOver }: Level, amount: number): number {
  return Math.max(0, Math.min(count - spare + 1, Math.floor((amount - mostLeftOver) / value)));
}

/** Wraps a search by level and amount, so that each pair is worked out once. Past the last level it gives `atEnd`. */
function remembering<Result>(
  levels: readonly Level[],
  atEnd: (amount: number) => Result,
  search: (level: Level, amount: number, below: (rest: number) => Result) => Result,
): (amount: number) => Result {
  return levels.reduceRight((below, level) => {
    const known = new Map<number, Result>();
    return (amount) => {
      if (!known.has(amount)) known.set(amount, search(level, amount, below));
      return known.get(amount) as Result;
    };
  }, atEnd);
}

/** How many of one level to take, the pieces that this makes in all, and the same for the levels below. */
interface Answer {
  take: number;
  pieces: number;
  below: Answer | null;
}

const NOTHING: Answer = { take: 0, pieces: 0, below: null };

/**
 * The count to take from each pile, for the fewest pieces that make an amount; `null` if none do.
 * @param piles Largest first, in denominations that divide each other as a currency's mostly do.
 */
export function searchFewest(amount: number, piles: readonly Pile[]): number[] | null {
  const levels = levelsOf(piles, amount);
  if (ceilingOf(amount, levels) < amount) return null;
  const shortest = remembering<Answer | null>(
    levels,
    (rest) => (rest === 0 ? NOTHING : null),
    (level, rest, below) => {
      if (rest % level.divisor !== 0) return null;
      let best: Answer | null = null;
      for (let take = mostToTake(level, rest); take >= fewestToTake(level, rest); take--) {
        const left = rest - take * level.value;
        if (left > level.smallerTotal) break;
        // Not even the next smaller piece alone could make a shorter answer, and to take fewer only makes that worse.
        if (best && take + Math.ceil(left / level.next) >= best.pieces) break;
        const answer = below(left);
        if (answer && (!best || take + answer.pieces < best.pieces)) {
          best = { take, pieces: take + answer.pieces, below: answer };
        }
      }
      return best;
    },
  )(amount);
  if (!shortest) return null;
  const counts: number[] = [];
  for (let answer = shortest; answer.below; answer = answer.below) counts.push(answer.take);
  return counts;
}

/** As {@link searchFewest}, giving the pieces themselves. */
export function fewestOf(amount: number, piles: readonly Pile[]): Pieces | null {
  const counts = searchFewest(amount, piles);
  return counts && piecesFrom(piles, counts);
}

/** The largest sum that the piles can make without going over an amount. */
export function searchMostPayable(amount: number, piles: readonly Pile[]): number {
  const levels = levelsOf(piles, amount);
  return remembering(
    levels,
    () => 0,
    (level, amount, below) => {
      const rest = amount - (amount % level.divisor);
      let best = 0;
      // The sum that is sought may lie up to one piece below `rest`.
      for (let take = mostToTake(level, rest); take >= fewestToTake(level, rest - level.value) && best < rest; take--) {
        if (take * level.value + level.smallerTotal <= best) break;
        best = Math.max(best, take * level.value + below(rest - take * level.value));
      }
      return best;
    },
  )(ceilingOf(amount, levels));
}
