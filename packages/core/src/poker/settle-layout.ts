import { attempt, type InputError, parseWholeNumber, tidy } from "../base/index.ts";
import type { Fact } from "../words/index.ts";
import { hasRoom, type LayoutReading, type PlaceSizes } from "./card-layout.ts";
import { HOLE_SIZE } from "./known-cards.ts";
import type { PokerGame } from "./omaha.ts";
import { type Settlement, settlePots, stakeRule } from "./pots.ts";
import { type FoldedShowdown, foldedShowdown, verdictOf } from "./showdown.ts";

/** A showdown as far as its cards are laid out. */
export interface LaidOutShowdown {
  result: FoldedShowdown | null;
  /** The pots, once there is a result and every player has a stake. */
  settlement: Settlement | null;
  /** Whether more cards may yet change the result. */
  isSoFar: boolean;
  mistake: InputError | null;
  /** The verdict, or what it waits for. */
  news: Fact;
}

/** Settles a layout as soon as it has the cards. Those that are still to be picked are no mistake, nor is a blank stake. */
export function settleLayout(layout: LayoutReading, sizes: PlaceSizes & { game?: PokerGame }): LaidOutShowdown {
  const { places, known } = layout;
  const hands = known.hands.map((cards, seat) => (places[seat].isFolded ? "fold" : cards));
  const options = { board: known.board, game: sizes.game };
  const settled = attempt(() => foldedShowdown(hands, options));
  const stakes = attempt(() =>
    layout.stakes.flatMap((text, seat) => (tidy(text) === "" ? [] : parseWholeNumber(text, stakeRule(seat)))),
  );
  const overfull = places.find(({ seat, cards, size }) => seat !== undefined && cards.length > size);
  const isWrong = !settled.ok && (settled.error.field === overfull?.field || hands.every((hand) => hand === "fold"));
  const mistake = layout.mistake ?? (isWrong ? settled.error : stakes.ok ? null : stakes.error);
  const waiting = (news: Fact): LaidOutShowdown => ({ result: null, settlement: null, isSoFar: false, mistake, news });

  if (layout.mistake || isWrong) return waiting({ code: "showdown-awaits-mending" });
  const isHalfPicked = hands.some((hand) => hand !== "fold" && hand.length < HOLE_SIZE);
  if (isHalfPicked || (!settled.ok && sizes.board > 0 && !overfull)) return waiting({ code: "showdown-awaits-cards" });
  if (!settled.ok) return waiting(settled.error.fact as Fact);
  return {
    result: settled.value,
    settlement: stakes.ok && stakes.value.length === hands.length ? settlePots(hands, stakes.value, options) : null,
    isSoFar: !overfull && places.some(hasRoom),
    mistake,
    news: verdictOf(settled.value),
  };
}
