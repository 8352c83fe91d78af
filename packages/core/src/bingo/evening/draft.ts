import { attempt, parseWholeNumber } from "../../base/index.ts";
import { plainAmount } from "../../money/index.ts";
import { freshSetCode } from "../cards/index.ts";
import { variantOf } from "../variants/index.ts";
import { formatPrize, parsePrize } from "./prize.ts";
import { BOOK_PAGES, checkEveningSettings, type EveningSettings, type GamePlan, usualGame } from "./settings.ts";

/** A game as it is being typed. */
export interface GameDraft {
  stages: { pattern: string; prize: string }[];
  passOver: boolean;
}

/** An evening as it is being typed, mistakes and all. What is switched off keeps its text. */
export interface Draft extends Omit<EveningSettings, "set" | "bookPages" | "games"> {
  hasSet: boolean;
  set: string;
  /** Whether cards of the set are out from an earlier night; `null` until the host has said. */
  earlierCards: boolean | null;
  hasBooks: boolean;
  /** Empty for a page a game. */
  bookPages: string;
  games: GameDraft[];
  /** The games that were planned for other kinds of bingo, by their count of balls. */
  otherGames: Record<string, GameDraft[]>;
  /** Empty for fresh, sealed seeds. */
  seed: string;
}

/** Games as their fields hold them. An amount has no sign, so that it survives a change of currency. */
export function gameDraftsOf({ games, currency }: Pick<EveningSettings, "games" | "currency">): GameDraft[] {
  return games.map(({ stages, passOver }) => ({
    passOver,
    stages: stages.map(({ pattern, prize }) => ({
      pattern,
      prize: prize && "cents" in prize ? plainAmount(prize.cents) : formatPrize(prize, currency),
    })),
  }));
}

/**
 * Settings as the set-up's fields hold them.
 * @param spareSet The code of the new set that an evening with none would get.
 */
export function draftOf(settings: EveningSettings, spareSet: string = freshSetCode()): Draft {
  const { set, bookPages } = settings;
  return {
    ...settings,
    hasSet: set !== null,
    set: set ?? spareSet,
    earlierCards: set === null ? false : null,
    hasBooks: bookPages !== null,
    bookPages: String(bookPages ?? ""),
    games: gameDraftsOf(settings),
    otherGames: {},
    seed: "",
  };
}

/** A draft with some fields changed. Each kind of bingo keeps its own games, and another code starts with no list, and raises the question of earlier cards. */
export function editDraft(draft: Draft, changes: Partial<Draft>): Draft {
  const { balls = draft.balls, set = draft.set } = changes;
  const usual = (): GameDraft[] => gameDraftsOf({ ...draft, games: [usualGame(variantOf({ balls }))] });
  return {
    ...draft,
    ...(set !== draft.set && { earlierCards: null, cards: "" }),
    ...(balls !== draft.balls && {
      games: draft.otherGames[balls] ?? usual(),
      otherGames: { ...draft.otherGames, [draft.balls]: draft.games },
    }),
    ...changes,
  };
}

/** The field that a refusal of one stage's prize names. Both are counted from 0. */
export function prizeField(game: number, stage: number): string {
  return `prize-${game}-${stage}`;
}

/**
 * Reads the prizes of typed games.
 * @throws `InputError`, with a {@link prizeField}.
 */
export function readGames({ games, currency }: Pick<Draft, "games" | "currency">): GamePlan[] {
  return games.map(({ stages, passOver }, game) => ({
    passOver,
    stages: stages.map(({ pattern, prize }, stage) => {
      const read = attempt(() => parsePrize(prize, currency));
      if (!read.ok) throw read.error.at(prizeField(game, stage));
      return { pattern, prize: read.value };
    }),
  }));
}

/**
 * Reads and checks a draft.
 * @throws `InputError`, naming the field.
 */
export function readDraft(draft: Draft): EveningSettings {
  const { hasSet, set, cards, hasBooks, bookPages, ...rest } = draft;
  const pages = (): number => (bookPages.trim() === "" ? draft.games.length : parseWholeNumber(bookPages, BOOK_PAGES));
  const ofSet = hasSet ? { set, cards, bookPages: hasBooks ? pages() : null } : {};
  return checkEveningSettings({ ...rest, ...ofSet, games: readGames(draft) });
}
