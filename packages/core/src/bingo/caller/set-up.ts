import { attempt, InputError } from "../../base/index.ts";
import {
  BingoEvening,
  type Draft,
  draftOf,
  type EveningSettings,
  type GameView,
  inPlayByLedger,
  type Ledger,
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

function refuseOtherCards(settings: EveningSettings, before: BingoEvening): void {
  const { stock, ledger } = before.cardsOut();
  const changed = (["set", "balls", "bookPages"] as const).find((name) => settings[name] !== stock[name]);
  if (changed && ledger.handOuts.length > 0)
    throw new InputError({ code: "cards-are-out", set: `${stock.set}` }, changed);
}

/**
 * The evening that a draft describes, with the cards that are out already.
 * @throws {@link InputError}, naming the field that is wrong or that would make those cards useless.
 */
export function eveningOf(draft: Draft, before?: BingoEvening): BingoEvening {
  const settings = readDraft(draft);
  if (before) refuseOtherCards(settings, before);
  const earlierCards = draft.hasSet && draft.earlierCards !== false;
  const ledger: Ledger = { earlierCards, handOuts: before?.cardsOut().ledger.handOuts ?? [] };
  const seed = draft.cage || draft.seed.trim() === "" ? undefined : draft.seed;
  return new BingoEvening({ ...settings, cards: settings.cards || inPlayByLedger(settings, ledger) }, { seed, ledger });
}

/** {@link eveningOf} a first draft or, while that is wrong, the usual evening. */
export function firstEveningOf(draft: Draft): BingoEvening {
  const evening = attempt(() => eveningOf(draft));
  return evening.ok ? evening.value : new BingoEvening();
}
