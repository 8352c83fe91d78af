import { isDeepStrictEqual } from "node:util";
import { attempt, InputError, parseWholeNumber } from "@fairdraw/core/base";
import {
  BOOK_PAGES,
  checkEveningSettings,
  type EveningSettings,
  type EveningView,
  type GamePlan,
  parsePrize,
  usualGame,
} from "@fairdraw/core/bingo/evening";
import { parseVariant, variantOf } from "@fairdraw/core/bingo/variants";
import { parseCurrency } from "@fairdraw/core/money";
import { parseWord, sealOf } from "@fairdraw/core/random";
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

/**
 * The settings that the flags give.
 * @param saved What holds where no flag is given, in place of the usual settings.
 */
export function readSettings(flags: BingoFlags, saved: EveningSettings = checkEveningSettings({})): EveningSettings {
  const { title = saved.title, cage = saved.cage, lateClaims = saved.lateClaims } = flags;
  const { set = saved.set, cards = saved.cards } = flags;
  const balls = flags.balls === undefined ? saved.balls : parseVariant(flags.balls).kind.balls;
  const currency = parseCurrency(flags.currency ?? saved.currency);
  const bookPages = flags.books === undefined ? saved.bookPages : parseWholeNumber(flags.books, BOOK_PAGES);
  const games = balls === saved.balls ? saved.games : [usualGame(variantOf({ balls }))];
  const settings = { title, balls, cage, currency, lateClaims, set, cards, bookPages, games };
  return checkEveningSettings({ ...settings, games: readGames(flags, settings) });
}

/** @throws {@link InputError} if a flag says something else than the evening that is resumed. */
export function refuseContradictions(flags: BingoFlags, { settings, game, games }: EveningView): void {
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
