import { attempt, InputError } from "../../base/index.ts";
import type { Fact } from "../../words/index.ts";
import { freshSetCode } from "../cards/index.ts";
import {
  BingoEvening,
  type CardsOut,
  type Draft,
  differenceInCards,
  draftOf,
  editDraft,
  type Fundraiser,
  type HandOut,
  inPlayByLedger,
  inPlayWithout,
  latestRoom,
  readDraft,
  withGamesForItsRoom,
} from "../evening/index.ts";

/** Whether an evening can be set up again, which it can until it has a lucky word, has begun, or has shown its seal to a live room. */
export function canSetUp(evening: BingoEvening): boolean {
  const { number, begun, word } = evening.view().game;
  return number === 1 && !begun && word === "" && !latestRoom(evening.cardsOut().ledger);
}

/** The draft that an evening would be set up from again, or another night on the same plan and cards. */
export function draftOfEvening(evening: BingoEvening, spareSet?: string): Draft {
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
export function eveningOf(draft: Draft, out: Pick<CardsOut, "stock" | "ledger">): BingoEvening {
  const settings = readDraft(draft);
  const { handOuts } = out.ledger;
  const changed = differenceInCards(settings, out.stock);
  if (changed && handOuts.length > 0) {
    const isEdit = changed === "list" && settings.list && out.stock.list;
    throw new InputError({ code: isEdit ? "list-cards-are-out" : "cards-are-out", set: `${out.stock.set}` }, changed);
  }
  const ledger = { earlierCards: draft.hasSet && draft.earlierCards !== false, handOuts };
  const seed = draft.cage || draft.seed.trim() === "" ? undefined : draft.seed;
  return new BingoEvening({ ...settings, cards: settings.cards || inPlayByLedger(settings, ledger) }, { seed, ledger });
}

/**
 * What to tell the host before a list is edited, if its cards may have been printed elsewhere. It is no refusal, since
 * the edit may be what makes the list match those cards.
 */
export function earlierCardsWarning({ stock, ledger }: Pick<CardsOut, "stock" | "ledger">): Fact | null {
  const mayBeOut = stock.list && ledger.earlierCards && ledger.handOuts.length === 0;
  return mayBeOut ? { code: "list-cards-may-be-out", set: `${stock.set}` } : null;
}

/** The evening that a first draft describes, with any cards that are known to be out. While it is wrong, the usual one. */
export function firstEveningOf(draft: Draft, handOuts: HandOut[] = [], fundraiser: Fundraiser = {}): BingoEvening {
  const evening = attempt(() =>
    eveningOf(draft, { stock: readDraft(draft), ledger: { earlierCards: false, handOuts } }),
  );
  return Object.assign(evening.ok ? evening.value : new BingoEvening(), { fundraiser });
}

/** What another night keeps: the prices and the plan of each raffle, but nothing that was sold, given or spent. */
export function plannedOf({ accounts, raffles }: Fundraiser): Fundraiser {
  const unsold = { tickets: "", unsold: "", names: "", takings: "", seed: "" };
  return {
    ...(accounts && { accounts: { ...accounts, sold: "", notCash: "", lines: [], owed: [] } }),
    ...(raffles && { raffles: raffles.map(({ after, draft }) => ({ after, draft: { ...draft, ...unsold } })) }),
  };
}

/** The set-up of the next night: the same plan, with fresh seeds, and the cards that were out still are, but for a live room's. */
export function nightAfter(evening: BingoEvening): [draft: Draft, handOuts: HandOut[], fundraiser: Fundraiser] {
  const out = evening.cardsOut();
  const [rooms, handOuts] = [true, false].map((isRoom) =>
    out.ledger.handOuts.filter(({ to }) => (to === "room") === isRoom),
  );
  const inPlay = rooms.length === 0 ? out.inPlay : inPlayWithout(out, rooms, { ...out.ledger, handOuts });
  const cards = inPlay === inPlayByLedger(out.stock, { ...out.ledger, handOuts }) ? "" : inPlay;
  return [{ ...draftOfEvening(evening), cards, seed: "" }, handOuts, plannedOf(evening.fundraiser)];
}

/** The set-up of another evening like a draft, on a new set of its own, so that the cards which are out stay good. */
export function copyWithNewCards(draft: Draft): Draft {
  return { ...draft, set: freshSetCode(), earlierCards: false, cards: "" };
}

/**
 * A draft with some changes. If they bring back the code of cards that are out, what was known of those comes back too.
 * A care home brings its own games, unless that would make such cards useless.
 */
export function editedDraft(draft: Draft, changes: Partial<Draft>, evening: BingoEvening): Draft {
  const { stock, ledger } = evening.cardsOut();
  const isBack =
    ledger.handOuts.length > 0 && changes.set !== draft.set && changes.set?.trim().toUpperCase() === stock.set;
  const known = isBack ? draftOfEvening(evening) : undefined;
  const edited = editDraft(draft, {
    ...(known && { earlierCards: known.earlierCards, cards: known.cards }),
    ...changes,
  });
  const hasNewRoom = !edited.careHome !== !draft.careHome && edited.balls === draft.balls;
  const mayBeOut = ledger.handOuts.length > 0 || ledger.earlierCards;
  return hasNewRoom && !mayBeOut ? withGamesForItsRoom(edited) : edited;
}
