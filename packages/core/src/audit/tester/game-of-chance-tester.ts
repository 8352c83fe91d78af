import { checkCall, range } from "../../base/index.ts";
import { BingoSet } from "../../bingo/cards/index.ts";
import { BALLS_75 } from "../../bingo/variants/index.ts";
import { DeckOfCards, FACE_NAMES, SUIT_NAMES } from "../../poker/deck/index.ts";
import { parseTickets, RaffleDrum } from "../../raffle/index.ts";
import { Checklist, type CheckResult } from "./checklist.ts";
import { checkInterface, type Subject } from "./interface-checks.ts";
import { checkBingoBoard, checkPokerDeal } from "./layout-checks.ts";

/** What a {@link GameOfChanceTester} tests, and where it shows its work. */
export interface GameOfChanceTesterOptions {
  /** A deck that has not been used yet. */
  deck?: DeckOfCards;
  /** A 75-ball set that has not been used yet. */
  bingoSet?: BingoSet;
  /** A drum of the tickets `Blue 1-30, Red 1-20` that has not been used yet. */
  drum?: RaffleDrum;
  /** `console.log` by default. */
  print?: (line: string) => void;
}

/** The tickets of the drum that is tested. */
export const TESTED_TICKETS = "Blue 1-30, Red 1-20";

/** Checks a deck, a bingo set and a raffle's drum through their shared interface, and a poker deal and a bingo board. */
export class GameOfChanceTester {
  readonly #options: GameOfChanceTesterOptions;

  constructor(options: GameOfChanceTesterOptions = {}) {
    checkCall("new GameOfChanceTester", options);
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
    const { drum = new RaffleDrum(parseTickets(TESTED_TICKETS)) } = this.#options;
    const tickets = [
      ...range(1, 30).map((ticket) => `Blue ${ticket}`),
      ...range(1, 20).map((ticket) => `Red ${ticket}`),
    ];
    checkInterface({ name: "RaffleDrum", game: drum, fullSet: tickets }, list);
    return list.results();
  }
}
