import { type BingoSet, seededBingoSet } from "@fairdraw/core/bingo";
import { type DeckOfCards, seededDeck } from "@fairdraw/core/cards";
import { seededGame } from "@fairdraw/core/count-heads";
import { MoneyBag } from "@fairdraw/core/money";

/** How the tester gets each thing that it checks. Its own tests put broken ones here. */
export interface Subjects {
  deck: (seed: string) => DeckOfCards;
  bingoSet: (seed: string) => BingoSet;
  MoneyBag: typeof MoneyBag;
  countHeadsGame: typeof seededGame;
}

/** The real ones, as the terminal and the site use them. */
export const FAIRDRAW: Subjects = { deck: seededDeck, bingoSet: seededBingoSet, MoneyBag, countHeadsGame: seededGame };
