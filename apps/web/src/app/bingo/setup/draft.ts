import { attempt, InputError, parseWholeNumber } from "@fairdraw/core/base";
import { freshSetCode } from "@fairdraw/core/bingo/cards";
import {
  BOOK_PAGES,
  checkEveningSettings,
  type EveningSettings,
  formatPrize,
  type GamePlan,
  type Prize,
  parsePrize,
  usualGame,
} from "@fairdraw/core/bingo/evening";
import { type BallCount, variantOf } from "@fairdraw/core/bingo/variants";
import { type CurrencyCode, plainAmount } from "@fairdraw/core/money";
import { eveningFragment, parseEveningLink } from "@fairdraw/core/records";
import { recall, remember } from "@/browser/stored-text.ts";

const STORAGE_KEY = "fairdraw/bingo-set-up/1";

/** A game as it is being typed. */
export interface GameDraft {
  stages: { pattern: string; prize: string }[];
  passOver: boolean;
}

/** An evening as it is being typed. What is switched off keeps its text, for when it is switched on again. */
export interface Draft extends Omit<EveningSettings, "set" | "bookPages" | "games"> {
  hasSet: boolean;
  set: string;
  hasBooks: boolean;
  /** Empty for a page a game. */
  bookPages: string;
  games: GameDraft[];
  gamesOfOtherKind?: GameDraft[];
}

/** Some of a draft's values, changed. */
export type Edit = (change: Partial<Draft>) => void;

function gameDraftOf({ stages, passOver }: GamePlan, currency: CurrencyCode): GameDraft {
  // An amount with no sign survives a change of currency.
  const typed = (prize: Prize): string =>
    prize && "cents" in prize ? plainAmount(prize.cents) : formatPrize(prize, currency);
  return { stages: stages.map(({ pattern, prize }) => ({ pattern, prize: typed(prize) })), passOver };
}

/** Settings as the set-up's fields hold them. */
export function draftOf(settings: EveningSettings): Draft {
  const { set, bookPages, games, currency } = settings;
  return {
    ...settings,
    hasSet: set !== null,
    set: set ?? freshSetCode(),
    hasBooks: bookPages !== null,
    bookPages: String(bookPages ?? ""),
    games: games.map((game) => gameDraftOf(game, currency)),
  };
}

/** The change to the other kind of bingo. Each kind has its own games, so that a slip loses no plan. */
export function withBalls({ games, gamesOfOtherKind, currency }: Draft, balls: BallCount): Partial<Draft> {
  return {
    balls,
    games: gamesOfOtherKind ?? [gameDraftOf(usualGame(variantOf({ balls })), currency)],
    gamesOfOtherKind: games,
  };
}

/** The field that a refusal of one stage's prize names. Both are counted from 0. */
export function prizeField(game: number, stage: number): string {
  return `prize-${game}-${stage}`;
}

/**
 * Reads the games' prizes.
 * @throws `InputError`, with a {@link prizeField}.
 */
export function gamesOf(games: readonly GameDraft[], currency: CurrencyCode): GamePlan[] {
  return games.map(({ stages, passOver }, game) => ({
    passOver,
    stages: stages.map(({ pattern, prize }, stage) => {
      const read = attempt(() => parsePrize(prize, currency));
      if (!read.ok) throw new InputError(read.error.message, prizeField(game, stage));
      return { pattern, prize: read.value };
    }),
  }));
}

/**
 * Reads and checks a draft.
 * @throws `InputError`, naming the field.
 */
export function settingsOf({ hasSet, set, cards, hasBooks, bookPages, games, ...rest }: Draft): EveningSettings {
  const pages = (): number => (bookPages.trim() === "" ? games.length : parseWholeNumber(bookPages, BOOK_PAGES));
  const ofSet = hasSet ? { set, cards, bookPages: hasBooks ? pages() : null } : {};
  return checkEveningSettings({ ...rest, ...ofSet, games: gamesOf(games, rest.currency) });
}

/** Keeps a sound draft for the next visit, so that a trip to the print page loses nothing. */
export function rememberDraft(draft: Draft): void {
  attempt(() => remember(STORAGE_KEY, eveningFragment(settingsOf(draft))));
}

/** The set-up as it was last left, or the usual one. */
export function recallDraft(): Draft {
  const last = attempt(() => parseEveningLink(String(recall(STORAGE_KEY))));
  return draftOf(last.ok ? last.value : checkEveningSettings({}));
}
