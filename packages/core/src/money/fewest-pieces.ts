import { checkCall, checkWholeNumber, InputError, LIMITS } from "../base/index.ts";
import { fewestOf } from "./change-search.ts";
import { tabulateFewest } from "./change-table.ts";
import { denominationsOf, KNOWN_CODES } from "./currency.ts";
import { type Pieces, type Pile, piecesFrom, pilesOf } from "./pieces.ts";
import { AMOUNT_IN_CENTS } from "./split-amount.ts";

const OWN_AMOUNT = { name: "An amount in denominations of your own", min: 0, max: LIMITS.ownAmount, field: "amount" };

function isOfOneCurrency(piles: readonly Pile[]): boolean {
  return KNOWN_CODES.map((code) => denominationsOf(code)).some((known) =>
    piles.every((pile) => known.includes(pile.value)),
  );
}

/**
 * The fewest pieces that make an amount exactly. Of equally short answers, the one with larger pieces wins.
 * @param amount Up to 10¹² minor units in the denominations of a known currency, and 1,000,000 in any others.
 * @param stock How many there are of each of up to 20 denominations. `Infinity` is allowed.
 * @returns `null` if the stock cannot make the amount.
 * @throws `RangeError` for a negative or fractional number, or one past a limit.
 * @example
 * fewestPieces(80, { 25: 3, 10: 3 }); // { 10: 3, 25: 2 }
 */
export function fewestPieces(amount: number, stock: Readonly<Pieces>): Pieces | null {
  checkCall("fewestPieces", amount, stock);
  const [found, limit] = [Object.keys(stock).length, LIMITS.ownDenominations];
  if (found > limit) throw new InputError({ code: "too-many-denominations", limit, found }, "pieces");
  const piles = pilesOf(stock);
  if (isOfOneCurrency(piles)) return fewestOf(checkWholeNumber(amount, AMOUNT_IN_CENTS), piles);
  const counts = tabulateFewest(checkWholeNumber(amount, OWN_AMOUNT), piles);
  return counts && piecesFrom(piles, counts);
}
