import { attempt, firstDifference, parseWholeNumber } from "../../base/index.ts";
import { checkShares, type Prize, parsePrize, parseShare, typedPrize } from "../../money/index.ts";
import { freshSetCode, patternIn } from "../cards/index.ts";
import { type Layout, layoutOf } from "../variants/index.ts";
import { CARE_HOME_BALLS, careHomeGames } from "./care-home.ts";
import { EMPTY_LIST, type ListDraft, listDraftOf, readList } from "./list-draft.ts";
import { BOOK_PAGES, checkEveningSettings, type EveningSettings, type GamePlan, usualGame } from "./settings.ts";

/** A game as it is being typed. */
export interface GameDraft {
  stages: { pattern: string; prize: string }[];
  passOver: boolean;
}

/** An evening as it is being typed, mistakes and all. What is switched off keeps its text. */
export interface Draft extends Omit<EveningSettings, "list" | "set" | "bookPages" | "games"> {
  /** Whether the list is played with, in place of the balls. */
  usesList?: boolean;
  typedList?: ListDraft;
  hasSet: boolean;
  set: string;
  /** Whether cards of the set are out from an earlier night; `null` until the host has said. */
  earlierCards: boolean | null;
  hasBooks: boolean;
  /** Empty for a page a game. */
  bookPages: string;
  games: GameDraft[];
  /** The games that were planned for other kinds of bingo, by their count of balls or their grid. */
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
      prize: typedPrize(prize, currency),
    })),
  }));
}

/** A typed game like another, to be added. It has no part in the takings, since the shares might pass 100%. */
export function encoreOfDraft(game: GameDraft): GameDraft {
  const stages = game.stages.map((stage) => {
    const share = attempt(() => parseShare(stage.prize));
    return share.ok && share.value === null ? stage : { ...stage, prize: "" };
  });
  return { ...game, stages };
}

/** Games, typed or checked, with one moved to another place. Both are counted from 0. */
export function withGameMoved<Game>(games: readonly Game[], from: number, to: number): Game[] {
  return games.toSpliced(from, 1).toSpliced(to, 0, games[from]);
}

/** The list that a care home starts with: nine squares leave room for large words. */
const CARE_HOME_LIST: ListDraft = { ...EMPTY_LIST, size: 3, free: false };

/**
 * Settings as the set-up's fields hold them.
 * @param spareSet The code of the new set that an evening with none would get.
 */
export function draftOf(settings: EveningSettings, spareSet: string = freshSetCode()): Draft {
  const { list, set, bookPages, ...rest } = settings;
  return {
    ...rest,
    ...(settings.careHome && { typedList: CARE_HOME_LIST }),
    ...(list && { usesList: true, typedList: listDraftOf(list) }),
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

/** The cards that a draft's games are planned for. They are known even while its list is too short. */
export function layoutOfDraft({ balls, usesList, typedList = EMPTY_LIST }: Draft): Layout {
  const { size, free } = typedList;
  return layoutOf({ balls, grid: usesList ? { size, free: free && size !== 4 } : undefined });
}

function keyOf(draft: Draft): string {
  const { balls, grid } = layoutOfDraft(draft).layoutName;
  return grid ? `${grid.size}${grid.free ? "f" : ""}` : String(balls);
}

/** Each kind of bingo keeps its own games, but a list takes them along to another grid if they fit it. */
function gamesAfter(before: Draft, after: Draft): Partial<Draft> {
  if (keyOf(before) === keyOf(after)) return {};
  const layout = layoutOfDraft(after);
  const { [keyOf(after)]: kept, ...others } = before.otherGames;
  const fits = ({ stages }: GameDraft): boolean =>
    stages.every(({ pattern }) => attempt(() => patternIn(layout, pattern)).ok);
  if (!kept && before.usesList && after.usesList && before.games.every(fits)) return {};
  return {
    games: kept ?? gameDraftsOf({ ...before, games: [usualGame(layout)] }),
    otherGames: { ...others, [keyOf(before)]: before.games },
  };
}

function isSame(games: GameDraft[], planned: GamePlan[]): boolean {
  return firstDifference(games, gameDraftsOf({ games: planned, currency: "USD" }), []) === null;
}

/** A grid that the host chose is kept. So is a small one once its list is typed, which may be too short for a larger. */
function withGridForItsRoom(draft: Draft): Draft {
  const { typedList: list = EMPTY_LIST, careHome } = draft;
  const [from, { size, free }] = careHome ? [EMPTY_LIST, CARE_HOME_LIST] : [CARE_HOME_LIST, EMPTY_LIST];
  const mayChange = careHome || (list.text === "" && list.pictures.length === 0);
  const isDue = mayChange && list.size === from.size && list.free === from.free;
  return isDue ? editDraft(draft, { typedList: { ...list, size, free } }) : draft;
}

/**
 * A draft that has just been given to a care home, with its short games, or taken from one, with the usual kind again.
 * Games that the host has planned are kept, and so is a list.
 */
export function withGamesForItsRoom(given: Draft): Draft {
  const draft = withGridForItsRoom(given);
  if (draft.usesList) return draft;
  if (!draft.careHome) return isSame(draft.games, careHomeGames()) ? editDraft(draft, { balls: 75 }) : draft;
  const small = editDraft(draft, { balls: CARE_HOME_BALLS });
  const isUnplanned = isSame(small.games, [usualGame(layoutOfDraft(small))]);
  return isUnplanned ? { ...small, games: gameDraftsOf({ ...small, games: careHomeGames() }) } : small;
}

/**
 * A draft with some fields changed. A count of balls ends the use of a list. Another code starts with no cards in play,
 * and raises the question of earlier cards.
 */
export function editDraft(draft: Draft, typed: Partial<Draft>): Draft {
  const changes = { ...(typed.balls && draft.usesList && { usesList: false }), ...typed };
  const { set = draft.set } = changes;
  return {
    ...draft,
    ...(set !== draft.set && { earlierCards: null, cards: "" }),
    ...gamesAfter(draft, { ...draft, ...changes }),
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
  const earlier: Prize[] = [];
  return games.map(({ stages, passOver }, game) => ({
    passOver,
    stages: stages.map(({ pattern, prize }, stage) => {
      const read = attempt(() => {
        earlier.push(parsePrize(prize, currency));
        checkShares(earlier, "prize");
        return earlier[earlier.length - 1];
      });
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
  const { hasSet, set, cards, hasBooks, bookPages, usesList, typedList = EMPTY_LIST, ...rest } = draft;
  const pages = (): number => (bookPages.trim() === "" ? draft.games.length : parseWholeNumber(bookPages, BOOK_PAGES));
  const ofSet = hasSet ? { set, cards, bookPages: hasBooks ? pages() : null } : {};
  const ofList = usesList ? { balls: undefined, list: readList(typedList) } : {};
  return checkEveningSettings({ ...rest, ...ofList, ...ofSet, games: readGames(draft) });
}
