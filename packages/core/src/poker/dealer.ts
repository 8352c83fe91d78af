import { InputError, parseWholeNumber } from "../base/index.ts";
import type { Fact } from "../words/index.ts";
import { type Card, type DeckOfCards, HAND_COUNT, HAND_SIZE, seededDeck } from "./deck/index.ts";
import { type Showdown, showdown, verdictOf } from "./showdown.ts";

/** How many players are dealt to unless told otherwise. */
export const USUAL_HANDS = 4;

/** Something done to the deck that is in use. `cover` ends a peek. */
type DeckAction = { type: "deal"; hands: number } | { type: "draw" | "peek" | "cover" | "list" | "mix" | "reset" };

/** Something asked of a dealer. `new` takes a seed's deck, and repeats the `moves` of a link if it has any. */
export type DealerAction = DeckAction | { type: "new"; seed: string; moves?: string };

/** One deck, and what has come out of it. */
export interface DealerSnapshot {
  seed: string;
  /** The next card first. */
  remaining: Card[];
  /** Drawn one by one since the last deal or reset. */
  drawn: Card[];
  /** The latest deal, unless the deck has been reset since, and the moves that repeat it. */
  dealt: { showdown: Showdown; moves: string } | null;
  /** All that has changed the deck, as a link holds it: `draw.mix.4`, where a number deals that many hands. */
  moves: string;
  /** What the last action came to. After `deck-short` and `deck-empty`, nothing else has changed. */
  news: Fact;
}

/** Deals from one deck at a time. */
export interface Dealer {
  /** @throws {@link InputError} for a bad seed, move or count of hands, and then changes nothing. */
  dispatch: (action: DealerAction) => DealerSnapshot;
  /** The same object until the next action. */
  snapshot: () => DealerSnapshot;
  subscribe: (listener: () => void) => () => void;
}

function play(deck: DeckOfCards, before: DealerSnapshot, action: DeckAction): DealerSnapshot {
  const [top, left] = [deck.peek(), deck.numberRemaining()];
  const moves = `${before.moves}${before.moves && "."}${action.type === "deal" ? action.hands : action.type}`;
  const told = (news: Fact): DealerSnapshot => ({ ...before, news });
  const moved = (news: Fact): DealerSnapshot => ({ ...before, news, moves, remaining: deck.remainingItems() });
  switch (action.type) {
    case "deal": {
      const hands = deck.dealHands(action.hands);
      if (!hands) return told({ code: "deck-short", left, needed: HAND_SIZE * action.hands });
      const result = showdown(hands);
      return { ...moved(verdictOf(result)), drawn: [], dealt: { showdown: result, moves } };
    }
    case "reset":
      deck.reset();
      return { ...moved({ code: "deck-reset" }), drawn: [], dealt: null };
    case "mix":
      deck.mixup();
      return moved({ code: "deck-mixed", left });
  }
  if (!top) return told({ code: "deck-empty" });
  if (action.type === "peek") return told({ code: "deck-peeked", card: top.number });
  if (action.type !== "draw") return told({ code: action.type === "list" ? "deck-listed" : "deck-covered" });
  deck.getNextItem();
  return { ...moved({ code: "deck-drawn", card: top.number }), drawn: [...before.drawn, top] };
}

function parseMove(typed: string): DeckAction {
  if (typed === "reset" || typed === "mix" || typed === "draw") return { type: typed };
  if (/^\d+$/.test(typed)) return { type: "deal", hands: parseWholeNumber(typed, HAND_COUNT) };
  throw new InputError({ code: "not-a-deck-move", typed });
}

function takeDeck(seed: string, moves?: string): [DeckOfCards, DealerSnapshot] {
  const deck = seededDeck(seed);
  const news: Fact = { code: "deck-new" };
  let now: DealerSnapshot = { seed, remaining: deck.remainingItems(), drawn: [], dealt: null, moves: "", news };
  for (const move of moves?.split(".").map(parseMove) ?? []) {
    now = play(deck, now, move);
    if (["deck-short", "deck-empty"].includes(now.news.code)) throw new InputError({ code: "moves-outrun-deck" });
  }
  return [deck, now];
}

/** A dealer who starts with a seed's deck. */
export function openDealer(seed: string): Dealer {
  let [deck, now] = takeDeck(seed);
  const listeners = new Set<() => void>();
  return {
    dispatch(action) {
      if (action.type === "new") [deck, now] = takeDeck(action.seed, action.moves);
      else now = play(deck, now, action);
      for (const listener of listeners) listener();
      return now;
    },
    snapshot: () => now,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
