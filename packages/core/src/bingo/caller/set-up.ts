import { attempt, InputError } from "../../base/index.ts";
import {
  BingoEvening,
  type CardsOut,
  type Draft,
  differenceInCards,
  draftOf,
  type GameView,
  type HandOut,
  inPlayByLedger,
  readDraft,
} from "../evening/index.ts";

/** The draft of another night on the same plan and cards. Those that were out still are. */
export function draftAfter(evening: BingoEvening): Draft {
  const { inPlay, ledger } = evening.cardsOut();
  const earlierCards = ledger.earlierCards || ledger.handOuts.length > 0;
  return { ...draftOf({ ...evening.view().settings, cards: inPlay }), earlierCards };
}

/** Whether an evening can be set up again, which it can until it has a lucky word or has begun. */
export function canSetUp({ number, begun, word }: GameView): boolean {
  return number === 1 && !begun && word === "";
}

/**
 * The draft that an evening would be set up from again.
 * @throws {@link InputError} unless it {@link canSetUp}.
 */
export function draftOfEvening(evening: BingoEvening, spareSet: string): Draft {
  if (!canSetUp(evening.view().game)) throw new InputError({ code: "already-started" });
  const { settings, ledger, typedSeed, games } = evening.save();
  const { inPlay } = evening.cardsOut();
  const cards = inPlay === inPlayByLedger(settings, ledger) ? "" : inPlay;
  const seed = (typedSeed && games[0].seed) || "";
  return { ...draftOf({ ...settings, cards }, spareSet), earlierCards: ledger.earlierCards, seed };
}

/**
 * The evening that a draft describes.
 * @param out The cards that are out already.
 * @throws {@link InputError}, naming the field that is wrong or that would make those cards useless.
 */
export function eveningOf(draft: Draft, out: Omit<CardsOut, "inPlay">): BingoEvening {
  const settings = readDraft(draft);
  const { handOuts } = out.ledger;
  const changed = differenceInCards(settings, out.stock);
  if (changed && handOuts.length > 0) throw new InputError({ code: "cards-are-out", set: `${out.stock.set}` }, changed);
  const ledger = { earlierCards: draft.hasSet && draft.earlierCards !== false, handOuts };
  const seed = draft.cage || draft.seed.trim() === "" ? undefined : draft.seed;
  return new BingoEvening({ ...settings, cards: settings.cards || inPlayByLedger(settings, ledger) }, { seed, ledger });
}

/** The evening that a first draft describes, with any cards that are known to be out. While it is wrong, the usual one. */
export function firstEveningOf(draft: Draft, handOuts: HandOut[] = []): BingoEvening {
  const evening = attempt(() =>
    eveningOf(draft, { stock: readDraft(draft), ledger: { earlierCards: false, handOuts } }),
  );
  return evening.ok ? evening.value : new BingoEvening();
}
