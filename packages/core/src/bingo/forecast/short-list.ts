import { range } from "../../base/index.ts";
import type { Fact } from "../../words/index.ts";
import { CardSet, type Pattern, patternIn } from "../cards/index.ts";
import { cardsOfGame, type EveningSettings } from "../evening/index.ts";
import { squaresOf, squaresToFill, type Variant, variantOf } from "../variants/index.ts";
import { roomSize } from "./evening-forecast.ts";
import { Forecaster } from "./forecaster.ts";

/** Where fewer pairs of equal cards than this are to be expected, the cards are not made to look for one. */
const NEGLIGIBLE = 1e-6;

function alikeAmong(set: CardSet, numbers: readonly number[], filled: number): Fact[] {
  const { count } = set.variant;
  const different = range(count - filled + 1, count).reduce((ways, choices) => ways * choices, 1);
  if (numbers.length ** 2 / 2 / different < NEGLIGIBLE) return [];
  const first = new Map<string, string>();
  const pairs: string[][] = [];
  for (const number of numbers) {
    const { id, rows } = set.card(number);
    const twin = first.get(String(rows));
    if (twin) pairs.push([twin, id]);
    else first.set(String(rows), id);
  }
  return pairs.length === 0
    ? []
    : [{ code: "cards-alike", repeats: pairs.length, cards: numbers.length, ids: pairs[0] }];
}

/** That a list is so short that most games tie, given the chance of a tie; `null` if it is not, or there is no list. */
export function tieWarning(variant: Variant, { title, shapes }: Pattern, cards: number, chance: number): Fact | null {
  const everyCard = shapes.every((shape) => squaresOf(shape & ~variant.free).length === variant.count);
  return variant.kind.list && chance > 0.5 ? { code: "most-games-tie", title, cards, chance, everyCard } : null;
}

/**
 * How an evening's list is too short for its room: patterns for which most games tie, and cards in play that are the
 * same. It takes up to a tenth of a second for each different pattern, which a page should spend in a worker.
 */
export function shortListWarnings(settings: EveningSettings): Fact[] {
  const { list, set, games } = settings;
  if (!list) return [];
  const [variant, cards, filled] = [variantOf(settings), roomSize(settings), squaresToFill(list)];
  const room = new Forecaster(variant, cards, "");
  const names = new Set(games.flatMap(({ stages }) => stages.map(({ pattern }) => pattern)));
  const ties = [...names].flatMap((name) => {
    const pattern = patternIn(variant, name);
    return tieWarning(variant, pattern, cards, room.forecast(pattern, []).tieChance) ?? [];
  });
  if (set === null) return ties;
  // With books, each game is played on cards of its own.
  const rooms = range(1, Math.min(games.length, settings.bookPages ?? 1));
  const cardSet = new CardSet(set, settings);
  const alike = rooms.flatMap((game) => alikeAmong(cardSet, cardsOfGame(settings, settings.cards, game), filled));
  return [...ties, ...alike.slice(0, 1)];
}
