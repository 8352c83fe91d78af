import { CardSet, Room } from "../cards/index.ts";
import { variantOf } from "../variants/index.ts";
import { cardsOfGame } from "./cards-in-play.ts";
import type { EveningView } from "./view.ts";

/** What only the host should know. */
export interface Hints {
  /** How many cards the game is played on. */
  cards: number;
  /** How many of them need one more ball. */
  oneAway: number;
  /** How many show the pattern and have not been claimed. */
  missed: number;
  /** The ids of the first few of those. */
  missedIds: string[];
}

const IDS_LISTED = 10;

/**
 * Works out the host's hints. It makes the cards in play once, and again when they change; with tens
 * of thousands that takes a second or so, which a page should spend in a worker.
 */
export class HintWatcher {
  #watched: { key: string; set: CardSet; cards: number; room: Room } | undefined;

  /** @returns `null` if no cards are listed as in play. */
  hints({ settings, game, stage }: EveningView): Hints | null {
    if (settings.set === null || game.cards === "") return null;
    const key = JSON.stringify([settings.set, variantOf(settings).streams, settings.bookPages, game.page, game.cards]);
    if (this.#watched?.key !== key) {
      const set = new CardSet(settings.set, settings);
      const numbers = cardsOfGame(settings, game.cards, game.number);
      this.#watched = { key, set, cards: numbers.length, room: new Room(set, numbers) };
    }
    const { set, cards, room } = this.#watched;
    const { winners, oneAway } = room.survey(stage.pattern, game.calls);
    const claimed = new Set(
      stage.wins.map((win) => (win.status === "lapsed" ? 0 : Number.parseInt(win.card ?? "", 10))),
    );
    const missed = winners.filter((number) => !claimed.has(number));
    const missedIds = Array.from(missed.slice(0, IDS_LISTED), (number) => set.idOf(number));
    return { cards, oneAway: oneAway.length, missed: missed.length, missedIds };
  }
}
