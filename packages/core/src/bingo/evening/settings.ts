import { checkText, checkWholeNumber, InputError, type WholeNumberRule } from "../../base/index.ts";
import { type Language, parseLanguage } from "../../languages/index.ts";
import type { Prize } from "../../money/index.ts";
import { type CurrencyCode, checkPayable, checkPercent, checkShares, parseCurrency } from "../../money/index.ts";
import { formatCardRanges, parseSetCode, patternIn } from "../cards/index.ts";
import {
  type BallCount,
  type BingoList,
  bingoList,
  type Layout,
  type ListChoices,
  picturesIn,
  variantOf,
} from "../variants/index.ts";
import { type Branding, checkBranding } from "./branding.ts";
import { parseInPlay } from "./cards-in-play.ts";

/** One thing to play for on a draw. */
export interface Stage {
  /** A pattern's name or grid. */
  pattern: string;
  prize: Prize;
}

/** One draw of an evening. */
export interface GamePlan {
  /** Played in order, such as a line, two lines and a full house. */
  stages: Stage[];
  /** Whether to leave out the balls that no stage can use. */
  passOver: boolean;
}

/** Everything that is chosen before an evening. A single game is an evening of one. */
export interface EveningSettings {
  title: string;
  /** With a list it is 75, and means nothing. */
  balls: BallCount;
  /** Present if the evening is played with words, clues, pictures or songs. */
  list?: BingoList;
  /** Present if it has a look of its own. */
  branding?: Branding;
  /** What the room reads and hears. Present unless it is English. */
  language?: Language;
  /** Present for a care home: large, plain, slow and said twice. No draw depends on it. */
  careHome?: boolean;
  /** Whether the balls come from a real cage, and are typed in. */
  cage: boolean;
  currency: CurrencyCode;
  /** Whether a claim counts after a further ball was called. */
  lateClaims: boolean;
  /** The code of the printed cards, or `null` for shop-bought ones. */
  set: string | null;
  /** The cards in play at the start or, with books, the books, such as `1-200`. Empty if they are not listed. */
  cards: string;
  /** The pages in each book, or `null` if players keep one card all night. */
  bookPages: number | null;
  games: GamePlan[];
}

/** Settings of which any may be left out. */
export interface EveningChoices extends Partial<Omit<EveningSettings, "games" | "list">> {
  list?: ListChoices;
  games?: readonly GameChoices[];
}

/** A game of which all but the patterns may be left out. */
export interface GameChoices {
  stages: readonly { pattern: string; prize?: Prize }[];
  passOver?: boolean;
}

/** How many games an evening can have. */
export const GAME_COUNT: WholeNumberRule = { name: "The number of games", min: 1, max: 100, field: "games" };
/** How many stages a game can have. */
export const STAGE_COUNT: WholeNumberRule = { name: "The number of stages", min: 1, max: 10, field: "stages" };
/** How many pages a book can have. */
export const BOOK_PAGES: WholeNumberRule = { ...GAME_COUNT, name: "The number of pages in a book", field: "bookPages" };
/** The seconds from one automatic call to the next. */
export const PACE: WholeNumberRule = { name: "The seconds between calls", min: 1, max: 60, field: "pace" };
/** A pace that suits most halls. */
export const DEFAULT_PACE = 8;

/** The game that a host gets without asking. */
export function usualGame({ usualStages }: Layout): GamePlan {
  return { stages: usualStages.map((pattern) => ({ pattern, prize: null })), passOver: false };
}

function checkSwitch(value: boolean, name: string): boolean {
  if (typeof value === "boolean") return value;
  throw new InputError({ code: "not-a-switch", name }, name);
}

function checkPrize(prize: Prize, currency: CurrencyCode): Prize {
  if (prize === null) return null;
  if (typeof prize !== "object") throw new InputError({ code: "not-a-prize" }, "prize");
  if ("cents" in prize) {
    const { cents, percent } = prize;
    return { cents: checkPayable(cents, currency), ...(percent !== undefined && { percent: checkPercent(percent) }) };
  }
  return { words: checkText(prize.words, "A prize", "prize") };
}

/**
 * Checks an evening's settings, and fills in those left out.
 * @throws {@link InputError}, with the setting's name as its field.
 */
export function checkEveningSettings(choices: EveningChoices): EveningSettings {
  const { title = "", cage = false, lateClaims = true, bookPages = null, cards = "" } = choices;
  const variant = variantOf(choices);
  const { balls, list } = variant.kind;
  const branding = checkBranding(choices.branding, picturesIn(list));
  const language = parseLanguage(choices.language ?? "en");
  const currency = parseCurrency(choices.currency ?? "USD");
  const set = choices.set === undefined || choices.set === null ? null : parseSetCode(choices.set);
  if (bookPages !== null) {
    checkWholeNumber(bookPages, BOOK_PAGES);
    if (set === null) throw new InputError({ code: "books-need-a-set" }, "set");
  }
  const { games = [usualGame(variant)] } = choices;
  checkWholeNumber(games.length, GAME_COUNT);
  const settings = {
    title: checkText(title, "A title", "title").trim(),
    balls,
    ...(list && { list }),
    ...(branding && { branding }),
    ...(language !== "en" && { language }),
    ...(checkSwitch(choices.careHome ?? false, "careHome") && { careHome: true }),
    cage: checkSwitch(cage, "cage"),
    currency,
    lateClaims: checkSwitch(lateClaims, "lateClaims"),
    set,
    cards: formatCardRanges(parseInPlay(cards, { set, balls, bookPages })),
    bookPages,
    games: games.map(({ stages, passOver = false }) => {
      checkWholeNumber(stages.length, STAGE_COUNT);
      return {
        stages: stages.map(({ pattern, prize = null }) => ({
          pattern: patternIn(variant, pattern).name,
          prize: checkPrize(prize, currency),
        })),
        passOver: checkSwitch(passOver, "passOver"),
      };
    }),
  };
  checkShares(
    settings.games.flatMap(({ stages }) => stages.map(({ prize }) => prize)),
    "games",
  );
  return settings;
}

/** A copy that can be changed. A list and a look cannot be, and may be megabytes, so they are shared. */
export function copyOfSettings(settings: EveningSettings): EveningSettings {
  return { ...settings, games: structuredClone(settings.games) };
}

/** Settings for a link or a worker, which have no room for images. Each picture's caption stands in for it. */
export function withoutPictures({ list, branding, ...settings }: EveningSettings): EveningSettings {
  const captions =
    list && bingoList({ ...list, hideCaptions: false, items: list.items.map(({ text, clues }) => ({ text, clues })) });
  return checkEveningSettings({ ...settings, list: captions, branding: { ...branding, logo: undefined } });
}
