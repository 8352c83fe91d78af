import { checkWholeNumber, parseWholeNumber, type WholeNumberRule } from "@fairdraw/core/base";
import { CARD_COUNT, CARD_NUMBER, type CardRange, cardRun, cardsPerBookPage } from "@fairdraw/core/bingo/cards";
import { type EveningSettings, parseInPlay } from "@fairdraw/core/bingo/evening";

/** Some cards in a row or, for an evening that is played on books, some books. */
export interface CardRun {
  from: number;
  count: number;
}

type Stock = Pick<EveningSettings, "balls" | "bookPages">;

function cardsInEach({ balls, bookPages }: Stock): number {
  return bookPages === null ? 1 : bookPages * cardsPerBookPage(balls);
}

function rulesFor(stock: Stock): Record<keyof CardRun, WholeNumberRule> {
  const noun = stock.bookPages === null ? "card" : "book";
  const most = ({ max }: WholeNumberRule): number => Math.floor(max / cardsInEach(stock));
  return {
    from: { name: `The first ${noun}'s number`, min: 1, max: most(CARD_NUMBER), field: "from" },
    count: { name: `The number of ${noun}s`, min: 1, max: most(CARD_COUNT), field: "count" },
  };
}

/**
 * The numbers of a run's first and last card.
 * @throws `InputError` if there are too many, or they run past the set's last card.
 */
export function cardsOfRun(stock: Stock, { from, count }: CardRun): CardRange {
  const [rules, each] = [rulesFor(stock), cardsInEach(stock)];
  return cardRun((checkWholeNumber(from, rules.from) - 1) * each + 1, checkWholeNumber(count, rules.count) * each);
}

/**
 * Reads a typed run.
 * @throws `InputError`, with `from` or `count` as its field.
 */
export function parseRun(stock: Stock, from: string, count: string): CardRun {
  const rules = rulesFor(stock);
  return { from: parseWholeNumber(from, rules.from), count: parseWholeNumber(count, rules.count) };
}

/** The shortest run that has all of an evening's cards or books in play; `null` if it lists none. */
export function runInPlay(evening: EveningSettings): CardRun | null {
  const ends = parseInPlay(evening.cards, evening).flat();
  return ends.length === 0 ? null : { from: ends[0], count: ends[ends.length - 1] - ends[0] + 1 };
}
