import { checkWholeNumber, parseWholeNumber, type WholeNumberRule } from "../../base/index.ts";
import { CARD_COUNT, CARD_NUMBER, type CardRange, cardRun } from "../cards/index.ts";
import { type Kind, variantOf } from "../variants/index.ts";

/** What decides which card a number stands for. */
export interface Stock extends Kind {
  set?: string | null;
  /** The pages in each book, or `null` if players keep their cards all night. */
  bookPages: number | null;
}

/** Some cards in a row or, for an evening that is played on books, some books. */
export interface CardRun {
  from: number;
  count: number;
}

/** The first setting in which two stocks differ, so that the cards of one are useless in the other. */
export function differenceInCards(one: Stock, other: Stock): keyof Stock | undefined {
  if (variantOf(one).streams.word !== variantOf(other).streams.word) return "list";
  return (["set", "balls", "bookPages"] as const).find((name) => one[name] !== other[name]);
}

/** What is handed out and counted: a `book`, or else a `card` or a `ticket`. */
export function unitOf(stock: Stock): string {
  return stock.bookPages === null ? variantOf(stock).noun : "book";
}

function cardsInUnit(stock: Stock): number {
  return stock.bookPages === null ? 1 : stock.bookPages * variantOf(stock).cardsPerStrip;
}

/** The numbers that a run's `from` and `count` can be. */
export function runRules(stock: Stock): Record<keyof CardRun, WholeNumberRule> {
  const noun = stock.bookPages === null ? "card" : "book";
  const most = ({ max }: WholeNumberRule): number => Math.floor(max / cardsInUnit(stock));
  return {
    from: { name: `The first ${noun}'s number`, min: 1, max: most(CARD_NUMBER), field: "from" },
    count: { name: `The number of ${noun}s`, min: 1, max: most(CARD_COUNT), field: "count" },
  };
}

/** The first and last number of a run. */
export function rangeOf({ from, count }: CardRun): CardRange {
  return [from, from + count - 1];
}

/**
 * The numbers of a run's first and last card.
 * @throws `InputError` if there are too many, or they run past the set's last card.
 */
export function cardsOfRun(stock: Stock, { from, count }: CardRun): CardRange {
  const [rules, each] = [runRules(stock), cardsInUnit(stock)];
  return cardRun((checkWholeNumber(from, rules.from) - 1) * each + 1, checkWholeNumber(count, rules.count) * each);
}

/**
 * Reads a typed run.
 * @throws `InputError`, with `from` or `count` as its field.
 */
export function parseRun(stock: Stock, from: string, count: string): CardRun {
  const rules = runRules(stock);
  return { from: parseWholeNumber(from, rules.from), count: parseWholeNumber(count, rules.count) };
}
