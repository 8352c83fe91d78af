import {
  checkEveningSettings,
  type EveningChoices,
  type EveningSettings,
  seedOfGame,
} from "@fairdraw/core/bingo/evening";
import { freshSeed, parseSeed, parseWord } from "@fairdraw/core/random";
import { checkStationery, type Stationery, type StationeryChoices } from "./order.ts";

/** What someone asks of the call sheets, as it was typed or chosen. */
interface CallSheetChoices extends StationeryChoices {
  evening: EveningChoices;
  /** The games' seeds follow from it, as they do in the caller. Without one, each is fresh. */
  seed?: string;
  word?: string;
}

/** Everything that decides an evening's call sheets, checked. */
export interface CallSheetOrder extends Stationery {
  evening: EveningSettings;
  /** One for each game. */
  seeds: string[];
  word: string;
  /** Whether the seal and the seed are printed. A care home has them only if a seed or a word was given. */
  showsProof: boolean;
}

/**
 * Checks what was asked for, and draws the seeds.
 * @throws `InputError`, with the choice's name as its field.
 */
export function checkCallSheetOrder({ seed, word = "", ...choices }: CallSheetChoices): CallSheetOrder {
  const evening = checkEveningSettings(choices.evening);
  const seeds = evening.games.map((_, place) =>
    seed === undefined ? freshSeed() : seedOfGame(parseSeed(seed), place + 1),
  );
  const luckyWord = parseWord(word);
  const showsProof = !evening.careHome || seed !== undefined || luckyWord !== "";
  return { ...checkStationery(choices, evening), evening, seeds, word: luckyWord, showsProof };
}
