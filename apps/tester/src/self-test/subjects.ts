import { type BingoSet, CardSet, seededBingoSet } from "@fairdraw/core/bingo/cards";
import { PiggyBank, seededGame } from "@fairdraw/core/count-heads";
import { Coin, MoneyBag } from "@fairdraw/core/money";
import { type DeckOfCards, seededDeck } from "@fairdraw/core/poker/deck";
import { type EntryChoice, type RaffleDrum, seededDrum } from "@fairdraw/core/raffle";
import type { Random } from "@fairdraw/core/random";

/** How the tester gets each thing that it checks. Its own tests put broken ones here. */
export interface Subjects {
  deck: (seed: string) => DeckOfCards;
  bingoSet: (seed: string) => BingoSet;
  drum: (entries: readonly EntryChoice[], seed: string) => RaffleDrum;
  cardSet: (code: string) => CardSet;
  emptyBank: (capacity: number, random: Random) => PiggyBank;
  coin: (random: Random) => Coin;
  MoneyBag: typeof MoneyBag;
  countHeadsGame: typeof seededGame;
}

/** The real ones, as the terminal and the site use them. */
export const FAIRDRAW: Subjects = {
  deck: seededDeck,
  bingoSet: seededBingoSet,
  drum: seededDrum,
  cardSet: (code) => new CardSet(code),
  emptyBank: (capacity, random) => new PiggyBank(0, capacity, { random }),
  coin: (random) => new Coin(random),
  MoneyBag,
  countHeadsGame: seededGame,
};
