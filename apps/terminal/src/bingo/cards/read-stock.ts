import { InputError } from "@fairdraw/core/base";
import { type CardRange, freshSetCode } from "@fairdraw/core/bingo/cards";
import type { EveningSettings } from "@fairdraw/core/bingo/evening";
import { createRandom } from "@fairdraw/core/random";
import { type CardRun, cardsOfRun, parseRun, runInPlay } from "@fairdraw/print";
import { required } from "../../shell/flags.ts";
import { readSettings } from "../read-flags.ts";
import type { CardsFlags } from "./register.ts";

/** Which cards were asked for. */
export interface Stock extends CardRun {
  evening: EveningSettings & { set: string };
  cards: CardRange;
  /** Whether the set's code was made up here, and so must be told. */
  isNewSet: boolean;
}

async function readSaved(fileOrLink: string): Promise<EveningSettings> {
  const { hasEvening, parseEveningLink } = await import("@fairdraw/core/records");
  if (hasEvening(fileOrLink)) return parseEveningLink(fileOrLink);
  return (await import("../../saving/read-evening.ts")).readEvening(fileOrLink).view().settings;
}

/**
 * The evening and the run of its cards that the flags give. A flag wins over a saved evening.
 * @throws {@link InputError} for a flag that is wrong, or missing.
 */
export async function readStock(flags: CardsFlags): Promise<Stock> {
  const saved = flags.evening === undefined ? undefined : await readSaved(flags.evening);
  const given = flags.set ?? saved?.set ?? null;
  if (saved && given === null) {
    throw new InputError("That evening is played on shop-bought cards, and has no set. Add --set to print one.", "set");
  }
  const set = given ?? freshSetCode(createRandom(flags.seed, { label: "bingo/set" }));
  const settings = readSettings({ ...flags, set }, saved);
  const evening = { ...settings, set: settings.set ?? set };
  if (flags.game && evening.bookPages === null && !flags.hostPage) {
    throw new InputError(`Only books show their games. Add --books ${flags.game.length}, or leave --game out.`);
  }
  const inPlay = flags.count === undefined && flags.from === undefined ? runInPlay(evening) : null;
  const run = inPlay ?? parseRun(evening, flags.from ?? "1", required(flags.count, "--count", "100"));
  return { ...run, evening, cards: cardsOfRun(evening, run), isNewSet: given === null };
}
