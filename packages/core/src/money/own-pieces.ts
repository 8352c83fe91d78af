import { attempt, checkWholeNumber, InputError, LIMITS, tidy } from "../base/index.ts";
import { type CurrencyCode, denominationsOf } from "./currency.ts";
import { parseAmount } from "./parse-amount.ts";

const DENOMINATION = { name: "A denomination in minor units", min: 1, max: LIMITS.denomination };
/** Coins and notes have such values the world over. Any other is a typing mistake, and would make the search slow. */
const ROUND = /^([1235]|15|25)0*$/;

/**
 * Checks the denominations that a host entered.
 * @throws {@link InputError}, with that field, if one is no round figure, or if the box would have too many.
 */
export function checkOwnPieces(own: readonly number[], currency: CurrencyCode, field: string): readonly number[] {
  for (const cents of own) {
    if (cents === 0 || (cents > DENOMINATION.max && Number.isSafeInteger(cents))) {
      throw new InputError({ code: "piece-out-of-range", cents, currency, most: DENOMINATION.max }, field);
    }
    checkWholeNumber(cents, { ...DENOMINATION, field });
    if (!ROUND.test(String(cents))) throw new InputError({ code: "piece-not-round", cents, currency }, field);
  }
  const [found, limit] = [denominationsOf(currency, own).length, LIMITS.ownDenominations];
  if (found > limit) throw new InputError({ code: "too-many-denominations", limit, found }, field);
  return own;
}

/** Reads a list of denominations, such as `0.25 0.50 1 5`, as far as its first mistake, whose field is `denominations`. */
export function readOwnPieces(text: string, currency: CurrencyCode): { own: number[]; mistake: InputError | null } {
  const own: number[] = [];
  const done = attempt(() => {
    for (const word of tidy(text).split(/,?[ ;]+|,$/)) {
      // Commas part a list such as `1,2,5`, but not `0,50` or `1,000`.
      const isOne = word.split(",").length <= 2 || attempt(() => parseAmount(word, currency)).ok;
      for (const typed of (isOne ? [word] : word.split(",")).filter(Boolean)) {
        const value = parseAmount(typed, currency);
        checkOwnPieces([...own, value], currency, "denominations");
        if (!own.includes(value)) own.push(value);
      }
    }
  });
  return { own, mistake: done.ok ? null : done.error.at("denominations") };
}

/**
 * As {@link readOwnPieces}, for a whole list.
 * @throws {@link InputError} at a mistake.
 */
export function parseOwnPieces(text: string, currency: CurrencyCode): number[] {
  const { own, mistake } = readOwnPieces(text, currency);
  if (mistake) throw mistake;
  return own;
}
