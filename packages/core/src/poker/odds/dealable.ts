import { range, sum } from "../../base/index.ts";
import { createRandom, type Random } from "../../random/index.ts";
import { sizeOf } from "../index.ts";
import type { Holding } from "./holdings.ts";

// Whether n ranges can be dealt together. A search settles nearly every table, and is never wrong. But it could take
// for ever to say no, as when nine players each need an ace or a king, so it is cut short, and then algebra decides.
// Give each card a vector of 2n arbitrary numbers. The determinant of a deal's 2n vectors is zero just when a card
// repeats. The sum of those determinants over all deals, each pair of cards scaled by an arbitrary number, is found
// from 2ⁿ Pfaffians, and is zero if there is no deal. By the Schwartz–Zippel lemma it is zero by accident less than
// once in two million, so a table is refused only if that happens twice, with different numbers.

/** How many pairs of cards the search may look at. */
const MOST_LOOKS = 200_000;
/** The arithmetic is modulo this prime, whose square is below 2⁵². */
const PRIME = 67_108_859;

type Ranges = readonly (readonly Holding[])[];
type Matrix = number[][];

function inverse(value: number): number {
  let result = 1;
  for (let power = PRIME - 2, square = value; power > 0; power >>= 1, square = (square * square) % PRIME) {
    if (power & 1) result = (result * square) % PRIME;
  }
  return result;
}

/** The Pfaffian of a skew-symmetric matrix, which is used up. */
function pfaffian(rows: Matrix): number {
  let result = 1;
  for (let top = 0; top < rows.length; top += 2) {
    const next = top + 1;
    const pivot = rows[top].findIndex((entry, column) => column > top && entry !== 0);
    if (pivot < 0) return 0;
    if (pivot !== next) {
      for (const list of [rows, ...rows] as unknown[][]) [list[next], list[pivot]] = [list[pivot], list[next]];
      result = -result;
    }
    result = (result * rows[top][next]) % PRIME;
    const scale = inverse(rows[top][next]);
    for (let i = top + 2; i < rows.length; i++) {
      const [a, b] = [(rows[next][i] * scale) % PRIME, (rows[top][i] * scale) % PRIME];
      for (let j = i + 1; j < rows.length; j++) {
        rows[i][j] = (rows[i][j] + ((a * rows[top][j] - b * rows[next][j]) % PRIME)) % PRIME;
        rows[j][i] = -rows[i][j];
      }
    }
  }
  return result;
}

function algebraFindsDeal(ranges: Ranges, random: Random): boolean {
  const places = range(0, 2 * ranges.length - 1);
  const vectors = range(0, 51).map(() => places.map(() => random.below(PRIME)));
  const forms = ranges.map((pairs) => {
    const form = places.map(() => places.map(() => 0));
    for (const { cards } of pairs) {
      const scale = random.below(PRIME);
      const [a, b] = [vectors[cards[0]].map((entry) => (entry * scale) % PRIME), vectors[cards[1]]];
      for (const i of places) for (const j of places) form[i][j] += (a[i] * b[j] - a[j] * b[i]) % PRIME;
    }
    return form;
  });
  // Adding and taking away over the sets of players leaves the terms in which each player holds one pair.
  let total = 0;
  for (let players = 1; players < 1 << ranges.length; players++) {
    const chosen = forms.filter((_, seat) => players & (1 << seat));
    const rows = places.map((i) => places.map((j) => chosen.reduce((all, form) => all + form[i][j], 0) % PRIME));
    total += (-1) ** sizeOf(players) * pfaffian(rows);
  }
  return total % PRIME !== 0;
}

/** Whether each player can be given one of their pairs of cards, with no card used twice. It is always quick. */
export function canDealTogether(ranges: Ranges, mostLooks: number = MOST_LOOKS): boolean {
  let looks = 0;
  /** The player with the fewest pairs left goes first, so that a dead end shows early. */
  function search(waiting: Ranges): boolean {
    if (waiting.length === 0) return true;
    const [narrowest, ...others] = waiting.toSorted((a, b) => a.length - b.length);
    return narrowest.some(({ cards: [a, b] }) => {
      looks += sum(others.map((pairs) => pairs.length));
      if (looks > mostLooks) return false;
      return search(others.map((pairs) => pairs.filter(({ cards }) => !cards.includes(a) && !cards.includes(b))));
    });
  }
  if (search(ranges)) return true;
  if (looks <= mostLooks) return false;
  const random = createRandom("ranges");
  return algebraFindsDeal(ranges, random) || algebraFindsDeal(ranges, random);
}
