import { isDeepStrictEqual } from "node:util";
import { attempt, InputError, parseWholeNumber } from "@fairdraw/core/base";
import type { CallerSnapshot } from "@fairdraw/core/bingo/caller";
import { patternIn } from "@fairdraw/core/bingo/cards";
import {
  BOOK_PAGES,
  type Branding,
  CARE_HOME_BALLS,
  careHomeGames,
  checkEveningSettings,
  type EveningSettings,
  type GamePlan,
  usualGame,
} from "@fairdraw/core/bingo/evening";
import { type BingoList, parseVariant, variantOf } from "@fairdraw/core/bingo/variants";
import { amountOrNull, type Prize, parseCurrency, parsePrize, percentOf } from "@fairdraw/core/money";
import { parseWord, sealOf } from "@fairdraw/core/random";
import { readLogo } from "../saving/read-logo.ts";
import { flagOf, readLanguage } from "./read-kind.ts";
import type { BingoFlags } from "./register.ts";
import { parseStages } from "./text/parse-game.ts";

function readGames(flags: BingoFlags, settings: EveningSettings): GamePlan[] {
  const { currency, games } = settings;
  const typed = flags.game ?? (flags.pattern === undefined ? undefined : [flags.pattern]);
  const plans = typed?.map((text) => ({ stages: parseStages(text, settings), passOver: false })) ?? games;
  const prize = parsePrize(flags.prize ?? "", currency);
  return plans.map(({ stages, passOver }) => ({
    stages: stages.map((stage, place) => (place < stages.length - 1 || stage.prize ? stage : { ...stage, prize })),
    passOver: flags.passOver ?? passOver,
  }));
}

function readBranding({ sponsor, accent, logo }: BingoFlags, saved: Branding = {}): Branding {
  return {
    sponsor: sponsor ?? saved.sponsor,
    accent: accent ?? saved.accent,
    logo: logo === undefined ? saved.logo : logo && readLogo(logo),
  };
}

/**
 * The settings that the flags give.
 * @param saved What holds where no flag is given, in place of the usual settings.
 * @param list What `readListFlags` gave.
 */
export function readSettings(
  flags: BingoFlags,
  saved: EveningSettings = checkEveningSettings(
    flags.careHome ? { balls: CARE_HOME_BALLS, games: careHomeGames() } : {},
  ),
  list?: BingoList,
): EveningSettings {
  const { title = saved.title, cage = saved.cage, lateClaims = saved.lateClaims } = flags;
  const { set = saved.set, cards = saved.cards } = flags;
  const variant = flags.balls === undefined ? variantOf(list ? { list } : saved) : parseVariant(flags.balls);
  const currency = parseCurrency(flags.currency ?? saved.currency);
  const bookPages = flags.books === undefined ? saved.bookPages : parseWholeNumber(flags.books, BOOK_PAGES);
  const fits = ({ stages }: GamePlan): boolean =>
    stages.every(({ pattern }) => attempt(() => patternIn(variant, pattern)).ok);
  const games = variant.kind.balls === saved.balls && saved.games.every(fits) ? saved.games : [usualGame(variant)];
  const settings = {
    title,
    ...variant.kind,
    branding: readBranding(flags, saved.branding),
    cage,
    currency,
    lateClaims,
    language: readLanguage(flags, saved.language),
    careHome: flags.careHome ?? saved.careHome,
    set,
    cards,
    bookPages,
    games,
  };
  return checkEveningSettings({ ...settings, games: readGames(flags, settings) });
}

/** A share is the same share, whatever the takings have made of it. */
function isSamePrize(one: Prize, other: Prize = null): boolean {
  return isDeepStrictEqual(percentOf(one) ?? one, percentOf(other) ?? other);
}

/**
 * @param list What `readListFlags` gave.
 * @throws {@link InputError} if a flag says something else than the evening that is resumed.
 */
export function refuseContradictions(
  flags: BingoFlags,
  { view: { settings, game, games }, figures }: CallerSnapshot,
  list?: BingoList,
): void {
  const saved = { ...settings, cards: game.cards };
  const patternsOf = (plans: GamePlan[]): string[][] => plans.map(({ stages }) => stages.map((it) => it.pattern));
  const agrees = (name: string, value: BingoFlags[keyof BingoFlags]): boolean => {
    if (name === "seed") return !game.sealed && sealOf(String(value)) === games[0].seal;
    if (name === "word") return parseWord(String(value)) === game.word;
    if (name === "list") return isDeepStrictEqual(list?.items, saved.list?.items);
    if (name === "size" || name === "free") return list?.[name] === saved.list?.[name];
    if (name === "price" || name === "float") {
      return figures[name] === null || figures[name] === amountOrNull(String(value), saved.currency, name);
    }
    if (name === "prize") {
      const prize = parsePrize(String(value), saved.currency);
      return saved.games.some(({ stages }) => isSamePrize(prize, stages.at(-1)?.prize));
    }
    const given = readSettings({ [name]: value }, saved);
    if (name !== "pattern" && name !== "game") return isDeepStrictEqual(given, saved);
    const hasPrize = ({ stages }: GamePlan, number: number): boolean =>
      stages.every(({ prize }, place) => !prize || isSamePrize(prize, saved.games[number].stages[place].prize));
    return isDeepStrictEqual(patternsOf(given.games), patternsOf(saved.games)) && given.games.every(hasPrize);
  };
  for (const [name, value] of Object.entries(flags)) {
    const agreed = attempt(() => agrees(name, value));
    if (agreed.ok && agreed.value) continue;
    const cause = `${flagOf(name, value)} contradicts the saved evening, which keeps its own settings.`;
    const isEdit = ["list", "size", "free"].includes(name) && saved.list && saved.set !== null;
    const copy = isEdit
      ? " Its cards would stop working with another list or grid, which needs an evening of its own."
      : "";
    throw new InputError(`${cause} Leave it out to resume.${copy}`);
  }
}
