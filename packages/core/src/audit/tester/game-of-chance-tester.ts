import { BingoSet } from "../../bingo/cards/index.ts";
import { BALLS_75 } from "../../bingo/variants/index.ts";
import { DeckOfCards, FACE_NAMES, SUIT_NAMES } from "../../poker/deck/index.ts";
import { Checklist, type CheckResult } from "./checklist.ts";
import { checkInterface, type Subject } from "./interface-checks.ts";
import { checkBingoBoard, checkPokerDeal } from "./layout-checks.ts";

/** What a {@link GameOfChanceTester} tests, and where it shows its work. */
export interface GameOfChanceTesterOptions {
  /** A deck that has not been used yet. */
  deck?: DeckOfCards;
  /** A 75-ball set that has not been used yet. */
  bingoSet?: BingoSet;
  /** `console.log` by default. */
  print?: (line: string) => void;
}

/** Checks a deck and a bingo set through their shared interface, then a poker deal and a bingo board. */
export class GameOfChanceTester {
  readonly #options: GameOfChanceTesterOptions;

  constructor(options: GameOfChanceTesterOptions = {}) {
    this.#options = options;
  }

  /** Runs every check. A failing one does not stop the others. */
  run(): CheckResult[] {
    const { deck = new DeckOfCards(), bingoSet = new BingoSet(), print = console.log } = this.#options;
    const list = new Checklist(print);
    const subjects: Subject[] = [
      {
        name: "DeckOfCards",
        game: deck,
        fullSet: FACE_NAMES.flatMap((face) => SUIT_NAMES.map((suit) => `${face} of ${suit}`)),
      },
      {
        name: "BingoSet",
        game: bingoSet,
        fullSet: BALLS_75.letters.flatMap((letter, column) =>
          BALLS_75.columns[column].map((number) => `${letter}-${number}`),
        ),
      },
    ];
    for (const subject of subjects) checkInterface(subject, list);
    checkPokerDeal(deck, list);
    checkBingoBoard(bingoSet, list);
    return list.results();
  }
}
