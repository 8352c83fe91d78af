import { checkText, InputError, parseWholeNumber, tidy } from "../base/index.ts";
import { readCards } from "./deck/index.ts";
import { handField } from "./known-cards.ts";
import { parseGame } from "./omaha.ts";
import { type Settlement, settlePots, stakeRule } from "./pots.ts";
import { type FoldedShowdown, foldedShowdown } from "./showdown.ts";

/** A table as someone typed it, in flags or in fields. An error's `field` tells which text is wrong. */
export interface TypedCards {
  hands: readonly string[];
  board?: string;
  dead?: string;
  /** `holdem` unless given. */
  game?: string;
  /** For a showdown: what each player put in, with commas or spaces between. */
  stakes?: string;
}

/** A form's hands without the blank ones at the end, which are empty seats. The first `fewest` always stay. */
export function seatsInUse(hands: readonly string[], fewest: number): string[] {
  return hands.slice(0, Math.max(fewest, hands.findLastIndex((hand) => tidy(hand) !== "") + 1));
}

/** Whether a hand's text says that the player folded. */
export function isFold(text: string): boolean {
  return /^fold(ed|s)?$/i.test(tidy(text));
}

function parseStakes(text: string): number[] {
  const stakes = tidy(checkText(text, "A list of stakes", "stakes")).split(/ ?[,;] ?| /);
  // In "1,000,50" the first comma may be meant for thousands.
  if (stakes.some((stake) => /^0\d/.test(stake))) throw new InputError({ code: "stakes-grouped" }, "stakes");
  return stakes.map((stake, seat) => parseWholeNumber(stake, { ...stakeRule(seat), field: "stakes" }));
}

/**
 * Reads hands and a board, and settles them. With stakes it settles the pots too.
 * @throws {@link InputError} if they cannot be read, or make no showdown.
 */
export function readShowdown({ hands, board = "", game, stakes }: TypedCards): FoldedShowdown | Settlement {
  const cards = hands.map((text, seat) => (isFold(text) ? "fold" : readCards(text, handField(seat))));
  const options = { board: readCards(board, "board"), game: parseGame(game) };
  return stakes === undefined ? foldedShowdown(cards, options) : settlePots(cards, parseStakes(stakes), options);
}
