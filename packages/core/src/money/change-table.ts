import type { Pile } from "./pieces.ts";

const NO_WAY = 2 ** 30;

/**
 * Adds one pile to a table of the fewest pieces for each amount. Amounts that differ by whole pieces
 * form a run, and the best earlier amount within the pile's reach is kept at the head of a queue.
 */
function withPile(before: Int32Array, { value, count }: Pile, queue: Int32Array): Int32Array {
  const after = new Int32Array(before.length);
  for (let start = 0; start < Math.min(value, before.length); start++) {
    const cost = (step: number): number => before[start + step * value] - step;
    let [head, tail] = [0, 0];
    for (let step = 0; start + step * value < before.length; step++) {
      while (tail > head && cost(queue[tail - 1]) >= cost(step)) tail--;
      queue[tail++] = step;
      if (step - queue[head] > count) head++;
      after[start + step * value] = Math.min(NO_WAY, cost(queue[head]) + step);
    }
  }
  return after;
}

/**
 * The count to take from each pile, for the fewest pieces that make an amount; `null` if none do.
 * It works for any denominations, in time and memory that grow with the amount times their number.
 * @param piles Largest first.
 */
export function tabulateFewest(amount: number, piles: readonly Pile[]): number[] | null {
  // tables[i] holds the fewest pieces from pile i and the smaller ones.
  const tables: Int32Array[] = [new Int32Array(amount + 1).fill(NO_WAY, 1)];
  const queue = new Int32Array(amount + 1);
  for (const pile of piles.toReversed()) tables.unshift(withPile(tables[0], pile, queue));
  if (tables[0][amount] === NO_WAY) return null;

  let rest = amount;
  return piles.map(({ value, count }, place) => {
    let take = Math.min(count, Math.floor(rest / value));
    while (take + tables[place + 1][rest - take * value] !== tables[place][rest]) take--;
    rest -= take * value;
    return take;
  });
}
