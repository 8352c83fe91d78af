import { note } from "@fairdraw/cli";
import { attempt, InputError } from "@fairdraw/core/base";
import { freshSetCode } from "@fairdraw/core/bingo/cards";
import {
  type CardsOut,
  cardsOfRun,
  differenceInCards,
  type EveningSettings,
  nextFree,
  parseRun,
  rangeOf,
  runInPlay,
} from "@fairdraw/core/bingo/evening";
import { createRandom } from "@fairdraw/core/random";
import { required } from "../shell/flags.ts";
import type { CardsToMake } from "./cards/write-cards.ts";
import { readSettings } from "./read-flags.ts";
import { readListFlags } from "./read-kind.ts";
import type { CardsFlags } from "./register.ts";
import { warnOfShortList } from "./warn-of-list.ts";

/** Which cards were asked for. */
interface AskedCards extends CardsToMake {
  /** Whether the set's code was made up here, and so must be told. */
  isNewSet: boolean;
  /** The saved evening whose ledger they belong in, if there is one. */
  ledgerFile: string | undefined;
}

/** Only an evening that is not over has cards to hand out, and only a file of version 2 or later a ledger. */
export async function readSaved(fileOrLink: string): Promise<{ saved?: EveningSettings; out?: CardsOut }> {
  const { hasEvening } = await import("@fairdraw/core/records");
  const { readEvening } = await import("../saving/read-record.ts");
  const { openPlan } = await import("../saving/plan-file.ts");
  if (hasEvening(fileOrLink)) return { saved: openPlan(fileOrLink).settings };
  const read = attempt(() => readEvening(fileOrLink));
  if (!read.ok) {
    if (read.error.field === "plan") return { saved: openPlan(fileOrLink).settings };
    throw read.error;
  }
  const { evening, record } = read.value;
  const { settings, over } = evening.view();
  return { saved: settings, out: record.ledger && !over ? evening.cardsOut() : undefined };
}

function firstFree(out: CardsOut): number {
  const free = nextFree(out);
  if (free === null) note("These start at 1, and earlier cards of the set may be out. Add --from to start after them.");
  return free ?? 1;
}

/**
 * The evening and the run of its cards that the flags give. A flag wins over a saved evening.
 * @throws {@link InputError} for a flag that is wrong, or missing.
 */
export async function readCards(flags: CardsFlags): Promise<AskedCards> {
  const { saved, out } = flags.evening === undefined ? {} : await readSaved(flags.evening);
  const given = flags.set ?? saved?.set ?? null;
  if (saved && given === null) {
    throw new InputError("That evening is played on shop-bought cards, and has no set. Add --set to print one.", "set");
  }
  const set = given ?? freshSetCode(createRandom(flags.seed, { label: "bingo/set" }));
  const { list } = await readListFlags(flags, saved?.list);
  const settings = readSettings({ ...flags, set }, saved, list);
  const evening = { ...settings, set: settings.set ?? set };
  if (flags.game && evening.bookPages === null && !flags.hostPage) {
    throw new InputError(`Only books show their games. Add --books ${flags.game.length}, or leave --game out.`);
  }
  if (saved && differenceInCards(saved, evening) === "list") {
    note("warning: That evening has another list or grid, so these cards will not work in it.");
  }
  const isItsSet = out && !differenceInCards(out.stock, evening);
  // The cards in play include those on phones, which must not be printed as well.
  const hasPhones = isItsSet && out.ledger.handOuts.some(({ to }) => to !== "paper");
  const inPlay = flags.count === undefined && flags.from === undefined && !hasPhones ? runInPlay(evening) : null;
  const run = inPlay ?? parseRun(evening, flags.from ?? "1", required(flags.count, "--count", "100"));
  if (isItsSet && !inPlay && flags.from === undefined) run.from = firstFree(out);
  cardsOfRun(evening, run);
  await warnOfShortList({ ...evening, cards: evening.cards || rangeOf(run).join("-") });
  return { ...run, evening, isNewSet: given === null, ledgerFile: isItsSet ? flags.evening : undefined };
}
