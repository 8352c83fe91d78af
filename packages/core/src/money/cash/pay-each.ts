import { fewestOf, type Pieces, type Pile, piecesFrom, pilesOf, totalOf, without } from "../index.ts";

/** The bounds of the search that follows when paying each in turn fails. They keep it to a moment. */
const MOST_STEPS = 200_000;
const MOST_PEOPLE = 100;

function canSupply(stock: Readonly<Pieces>, pieces: Readonly<Pieces>): boolean {
  return Object.entries(pieces).every(([value, count]) => stock[Number(value)] >= count);
}

/** Gives each the fewest pieces that are left. A payment stays the shortest for as long as the stock can repeat it. */
function payInTurn(amounts: readonly number[], box: Readonly<Pieces>): Pieces[] | null {
  const payments: Pieces[] = [];
  let stock = box;
  for (const amount of amounts) {
    const last = payments.at(-1);
    const repeats = last && totalOf(last) === amount && canSupply(stock, last);
    const pieces = repeats ? { ...last } : fewestOf(amount, pilesOf(stock));
    if (!pieces) return null;
    payments.push(pieces);
    stock = without(stock, pieces);
  }
  return payments;
}

/** Tries every way to pay each person, large pieces first, for when a short answer for one strands another. */
function payByTrial(amounts: readonly number[], piles: readonly Pile[]): Pieces[] | null {
  const left = piles.map((pile) => pile.count);
  const taken = amounts.map(() => piles.map(() => 0));
  const deadEnds = new Set<string>();
  let steps = 0;

  const payFrom = (person: number): boolean => {
    if (person === amounts.length) return true;
    const situation = `${person}:${left}`;
    if (!deadEnds.has(situation) && fill(person, 0, amounts[person])) return true;
    deadEnds.add(situation);
    return false;
  };
  const fill = (person: number, place: number, rest: number): boolean => {
    if (rest === 0) return payFrom(person + 1);
    if (place === piles.length) return false;
    const { value } = piles[place];
    const smallerTotal = piles.reduce(
      (total, pile, other) => total + (other > place ? pile.value * left[other] : 0),
      0,
    );
    const fewest = Math.max(0, Math.ceil((rest - smallerTotal) / value));
    for (let take = Math.min(left[place], Math.floor(rest / value)); take >= fewest && steps++ < MOST_STEPS; take--) {
      left[place] -= take;
      taken[person][place] = take;
      if (fill(person, place + 1, rest - take * value)) return true;
      left[place] += take;
    }
    taken[person][place] = 0;
    return false;
  };
  return payFrom(0) ? taken.map((counts) => piecesFrom(piles, counts)) : null;
}

/** The pieces that pay each amount from one stock of a currency's pieces; `null` if no way was found. */
export function payEach(amounts: readonly number[], stock: Readonly<Pieces>): Pieces[] | null {
  return payInTurn(amounts, stock) ?? (amounts.length <= MOST_PEOPLE ? payByTrial(amounts, pilesOf(stock)) : null);
}
