import { sum } from "../../base/index.ts";
import { fewestOf, type Pieces, type Pile, piecesFrom, pilesOf, without } from "../index.ts";

/** The bounds of the search that follows when paying each in turn fails. They keep it to a moment. */
const MOST_STEPS = 200_000;
const MOST_PEOPLE = 100;

function canSupply(stock: Readonly<Pieces>, pieces: Readonly<Pieces>): boolean {
  return Object.entries(pieces).every(([value, count]) => stock[Number(value)] >= count);
}

/** The pieces for each person, or `null` for one who cannot be paid, and what the stock then has left. */
interface Payments {
  payments: (Pieces | null)[];
  left: Readonly<Pieces>;
}

/** Gives each the fewest pieces that are left. A payment stays the shortest for as long as the stock can repeat it. */
function payInTurn(amounts: readonly number[], stock: Readonly<Pieces>): Payments {
  let [left, last]: [Readonly<Pieces>, Pieces | null] = [stock, null];
  const payments = amounts.map((amount, place) => {
    const repeats = amount === amounts[place - 1] && canSupply(left, last ?? {});
    last = repeats ? last && { ...last } : fewestOf(amount, pilesOf(left));
    if (last) left = without(left, last);
    return last;
  });
  return { payments, left };
}

/** Tries every way to pay each person, large pieces first, for when a short answer for one strands another. */
function payByTrial(amounts: readonly number[], piles: readonly Pile[]): Payments | null {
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
  return payFrom(0)
    ? { payments: taken.map((counts) => piecesFrom(piles, counts)), left: piecesFrom(piles, left) }
    : null;
}

/** Pays every amount, or gives up. */
function payAll(amounts: readonly number[], stock: Readonly<Pieces>, inTurn: Payments): Payments | null {
  if (!inTurn.payments.includes(null)) return inTurn;
  const isWorthTrying = amounts.length <= MOST_PEOPLE && fewestOf(sum(amounts), pilesOf(stock));
  return isWorthTrying ? payByTrial(amounts, pilesOf(stock)) : null;
}

/** Pays each amount from one stock of a currency's pieces. If no way is found to pay all, it pays in turn those that it can. */
export function payEach(amounts: readonly number[], stock: Readonly<Pieces>): Payments {
  const inTurn = payInTurn(amounts, stock);
  return payAll(amounts, stock, inTurn) ?? inTurn;
}

/**
 * The pieces for each amount, chosen so that what is left can still make the float.
 * @returns `null` if no way was found to do both.
 */
export function payAndKeep(amounts: readonly number[], stock: Readonly<Pieces>, float: number): Pieces[] | null {
  // A bounded search mends its last choices and not its first, so the float is tried at either end.
  for (const place of float === 0 ? [0] : [amounts.length, 0]) {
    const all = amounts.toSpliced(place, 0, float);
    const plan = payAll(all, stock, payInTurn(all, stock));
    if (plan) return plan.payments.toSpliced(place, 1) as Pieces[];
  }
  return null;
}
