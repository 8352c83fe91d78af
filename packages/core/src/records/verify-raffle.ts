import { attempt, InputError } from "../base/index.ts";
import { type CurrencyCode, looksLikeAmount } from "../money/index.ts";
import { type RaffleView, resumeRaffle } from "../raffle/index.ts";
import type { Fact } from "../words/index.ts";
import type { BingoRecord, RaffleRecord } from "./record.ts";

/** What a reader of a raffle's proof should know besides. */
export function notesOnRaffle({ sealed, word, latest, prizes, over }: RaffleView): Fact[] {
  const count = prizes.filter(({ winner }) => !winner).length;
  const notes: (Fact | false)[] = [
    sealed && word === "" && latest !== null && { code: "raffle-without-word" },
    over && count > 0 && { code: "prizes-undrawn", count },
  ];
  return notes.filter((note) => note !== false);
}

/** @throws {@link InputError} if the record disagrees with its replay. */
export function replayRaffle(record: RaffleRecord): RaffleView {
  const view = resumeRaffle(record).view();
  if (record.private === view.over) throw new InputError({ code: "raffle-wrongly-private", isMarked: record.private });
  return view;
}

/** Only the digits are compared, since signs, spaces and marks differ between languages and between runtimes. */
function isAnnounced(prize: string, cents: number | null, currency: CurrencyCode): boolean {
  return cents === null ? !looksLikeAmount(prize, currency) : Number(prize.replace(/\D/g, "")) === cents;
}

/**
 * The raffles of an evening that are sealed.
 * @throws {@link InputError}, naming the raffle, if one disagrees with its replay.
 */
export function replayRaffles(record: BingoRecord): RaffleView[] {
  const { raffles = [], settings } = record;
  return raffles.flatMap(({ sealed, amounts = [] }, place) => {
    if (!sealed) return [];
    const replayed = attempt(() => {
      const view = resumeRaffle(sealed).view();
      if (view.prizes.every(({ prize }, at) => isAnnounced(prize, amounts[at] ?? null, settings.currency))) return view;
      throw new InputError({ code: "amounts-not-as-sealed" });
    });
    if (replayed.ok) return replayed.value;
    throw new InputError({ code: "in-raffle", raffle: place + 1, cause: replayed.error.message }, "file");
  });
}
