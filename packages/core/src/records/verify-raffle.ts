import { attempt, InputError } from "../base/index.ts";
import type { PlannedRaffle } from "../bingo/evening/index.ts";
import { type RaffleView, resumeRaffle } from "../raffle/index.ts";
import type { Fact } from "../words/index.ts";
import type { RaffleRecord } from "./record.ts";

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

/**
 * The raffles of an evening that are sealed.
 * @throws {@link InputError}, naming the raffle, if one disagrees with its replay.
 */
export function replayRaffles(raffles: readonly PlannedRaffle[] = []): RaffleView[] {
  return raffles.flatMap(({ sealed, amounts = [] }, place) => {
    if (!sealed) return [];
    const replayed = attempt(() => {
      const isAnnounced = (cents: number | null, prize: number): boolean =>
        cents === null || Number(sealed.settings.prizes[prize]?.replace(/\D/g, "")) === cents;
      if (!amounts.every(isAnnounced)) throw new InputError({ code: "amounts-not-as-sealed" });
      return resumeRaffle(sealed).view();
    });
    if (replayed.ok) return replayed.value;
    throw new InputError({ code: "in-raffle", raffle: place + 1, cause: replayed.error.message }, "file");
  });
}
