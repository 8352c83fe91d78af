import { isDeepStrictEqual } from "node:util";
import { attempt, InputError, parseSiteAddress, parseWholeNumber } from "@fairdraw/core/base";
import { parseBallCount } from "@fairdraw/core/bingo/cards";
import {
  BOOK_PAGES,
  checkEveningSettings,
  DEFAULT_PACE,
  type EveningSettings,
  type GamePlan,
  PACE,
  parsePrize,
  usualGame,
} from "@fairdraw/core/bingo/evening";
import { variantOf } from "@fairdraw/core/bingo/variants";
import { parseCurrency } from "@fairdraw/core/money";
import { parseWord, sealOf } from "@fairdraw/core/random";
import type { HostedEvening } from "../saving/hosted-evening.ts";
import { USUAL_PORT } from "../web/usual-port.ts";
import { parseStages } from "./parse-game.ts";
import type { BingoFlags } from "./register.ts";

/** What the host chooses for this sitting. A record holds none of it. */
export interface Preferences {
  /** The seconds between automatic calls. */
  pace: number;
  /** The address that proof links open. */
  site: string;
}

/** Where `fairdraw web` serves the site. */
const OWN_SITE = `http://127.0.0.1:${USUAL_PORT}/`;

/** Reads the pace and the site, from flags or a form. */
export function readPreferences({ pace, site }: Pick<BingoFlags, "pace" | "site">): Preferences {
  return {
    pace: pace === undefined ? DEFAULT_PACE : parseWholeNumber(pace, PACE),
    site: parseSiteAddress(site ?? OWN_SITE),
  };
}

function readGames(flags: BingoFlags, { balls, currency, games }: EveningSettings): GamePlan[] {
  const typed = flags.game ?? (flags.pattern === undefined ? undefined : [flags.pattern]);
  const plans = typed?.map((text) => ({ stages: parseStages(text, balls, currency), passOver: false })) ?? games;
  const prize = parsePrize(flags.prize ?? "", currency);
  return plans.map(({ stages, passOver }) => ({
    stages: stages.map((stage, place) => (place < stages.length - 1 || stage.prize ? stage : { ...stage, prize })),
    passOver: flags.passOver ?? passOver,
  }));
}

/**
 * The settings that the flags give.
 * @param saved What holds where no flag is given, in place of the usual settings.
 */
export function readSettings(flags: BingoFlags, saved: EveningSettings = checkEveningSettings({})): EveningSettings {
  const { title = saved.title, cage = saved.cage, lateClaims = saved.lateClaims } = flags;
  const { set = saved.set, cards = saved.cards } = flags;
  const balls = flags.balls === undefined ? saved.balls : parseBallCount(flags.balls);
  const currency = parseCurrency(flags.currency ?? saved.currency);
  const bookPages = flags.books === undefined ? saved.bookPages : parseWholeNumber(flags.books, BOOK_PAGES);
  const games = balls === saved.balls ? saved.games : [usualGame(variantOf({ balls }))];
  const settings = { title, balls, cage, currency, lateClaims, set, cards, bookPages, games };
  return checkEveningSettings({ ...settings, games: readGames(flags, settings) });
}

/** @throws {@link InputError} if a flag says something else than the evening that is resumed. */
export function refuseContradictions(flags: BingoFlags, evening: HostedEvening): void {
  const { settings, game, games } = evening.view();
  const saved = { ...settings, cards: game.cards };
  const patternsOf = (plans: GamePlan[]): string[][] => plans.map(({ stages }) => stages.map((it) => it.pattern));
  const agrees = (name: string, value: BingoFlags[keyof BingoFlags]): boolean => {
    if (name === "seed") return !game.sealed && sealOf(String(value)) === games[0].seal;
    if (name === "word") return parseWord(String(value)) === game.word;
    if (name === "prize") {
      const prize = parsePrize(String(value), saved.currency);
      return saved.games.some(({ stages }) => isDeepStrictEqual(stages.at(-1)?.prize, prize));
    }
    const given = readSettings({ [name]: value }, saved);
    if (name !== "pattern" && name !== "game") return isDeepStrictEqual(given, saved);
    const hasPrize = ({ stages }: GamePlan, number: number): boolean =>
      stages.every(({ prize }, place) => !prize || isDeepStrictEqual(prize, saved.games[number].stages[place].prize));
    return isDeepStrictEqual(patternsOf(given.games), patternsOf(saved.games)) && given.games.every(hasPrize);
  };
  for (const [name, value] of Object.entries(flags)) {
    const agreed = attempt(() => agrees(name, value));
    if (agreed.ok && agreed.value) continue;
    const flag = `--${value === false ? "no-" : ""}${name.replace(/[A-Z]/, "-$&").toLowerCase()}`;
    throw new InputError(`${flag} contradicts the saved game, which keeps its own settings. Leave it out to resume.`);
  }
}
