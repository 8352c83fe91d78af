import { isDeepStrictEqual } from "node:util";
import { InputError } from "@fairdraw/core/base";
import { parseLanguage } from "@fairdraw/core/languages";
import { type CurrencyCode, usualRounding } from "@fairdraw/core/money";
import { type KeptRaffle, type RaffleDraft, type RaffleSettings, readRaffle } from "@fairdraw/core/raffle";
import { parseSeed, parseWord } from "@fairdraw/core/random";
import { readEntryFlags } from "./entry-flags.ts";
import type { RaffleFlags } from "./register.ts";
import { STANDARD_INPUT } from "./text/entries-file.ts";
import { prizesOf } from "./text/wording.ts";

const ENDS_WITH_A_MOVE = /^(draw|redraw|end)\s*(?![\s\S])/m;

/**
 * The fields of a raffle's set-up that a file and the flags give.
 * @throws {@link InputError} if the file cannot be read, or a prize or the seed is wrong.
 */
export async function readDraftFlags(file: string | undefined, flags: RaffleFlags): Promise<Partial<RaffleDraft>> {
  const { title, language, once, price, takings, prize, seed } = flags;
  const typed = {
    title,
    language: language === undefined ? undefined : parseLanguage(language),
    once,
    price,
    takings,
    prizes: prize && prizesOf(prize),
    seed: seed === undefined ? undefined : parseSeed(seed),
  };
  const entries = await readEntryFlags(file, flags);
  if (file === STANDARD_INPUT && ENDS_WITH_A_MOVE.test(entries?.names ?? "")) {
    throw new InputError(
      "With -, all of standard input is names, and it ends with a command. " +
        "Seal the raffle with the names alone, then give the commands to fairdraw raffle --resume.",
    );
  }
  return { ...entries, ...Object.fromEntries(Object.entries(typed).filter(([, value]) => value !== undefined)) };
}

/**
 * @param given What {@link readDraftFlags} gave.
 * @throws {@link InputError} if that, or the word, says something else than the raffle that is resumed.
 */
export function refuseContradictions(
  given: Partial<RaffleDraft>,
  { word, currency }: { word?: string; currency: CurrencyCode },
  { draft, sealed }: KeptRaffle,
): void {
  const money = { currency, rounding: usualRounding(currency), hasAccounts: false };
  const { settings } = readRaffle({ ...draft, ...given }, money);
  const keeps = (name: keyof RaffleSettings): boolean =>
    !(settings instanceof InputError) && isDeepStrictEqual(settings[name], sealed?.settings[name]);
  const agreements = {
    "--seed": given.seed === undefined || (sealed?.typedSeed && given.seed === sealed.seed),
    "--word": word === undefined || parseWord(word) === sealed?.word,
    "--once": given.once === undefined || given.once === sealed?.settings.once,
    "--prize": given.prizes === undefined || keeps("prizes"),
    [given.source === "names" ? "The file of names" : "--tickets"]: given.source === undefined || keeps("entries"),
    "--language": given.language === undefined || given.language === (sealed?.settings.language ?? "en"),
    "--title": given.title === undefined || keeps("title"),
  };
  const [flag] = Object.entries(agreements).find(([, agrees]) => !agrees) ?? [];
  if (flag) throw new InputError(`${flag} contradicts the saved raffle, which is sealed. Leave it out to resume.`);
}
