import { attempt } from "../../base/index.ts";
import type { BingoSet } from "../../bingo/cards/index.ts";
import { BALLS_75 } from "../../bingo/variants/index.ts";
import type { DeckOfCards } from "../../poker/deck/index.ts";
import { type Checklist, ensure, ensureEqual } from "./checklist.ts";

const CARD_NAME = /\w+ of \w+/g;
const PLAYERS = 4;

/** Shows a poker deal, and checks the text against the deck that it came from. */
export function checkPokerDeal(deck: DeckOfCards, list: Checklist): void {
  list.begin("Poker deal");

  list.check(`${PLAYERS} players get five cards each, one at a time round the table`, () => {
    deck.reset();
    deck.mixup();
    const order = deck.toString().split(", ");
    const text = deck.dealPokerHand(PLAYERS);
    ensure(text !== null, "a full deck dealt nothing");
    list.show(text);
    const hands = text.split("\n").map((line) => line.match(CARD_NAME) ?? []);
    ensureEqual(hands.length, PLAYERS, "the number of hands");
    for (const [seat, hand] of hands.entries()) {
      const due = [0, 1, 2, 3, 4].map((turn) => order[turn * PLAYERS + seat]);
      ensureEqual(hand, due, `hand ${seat + 1}`);
    }
    ensureEqual(deck.toString().split(", "), order.slice(5 * PLAYERS), "the rest of the deck");
  });

  list.check("ten hands are 50 different cards", () => {
    deck.reset();
    ensureEqual(new Set(deck.dealPokerHand(10)?.match(CARD_NAME)).size, 50, "the number of different cards");
  });

  list.check("a short deck gives null and loses no card", () => {
    deck.reset();
    deck.dealPokerHand(9);
    ensure(deck.dealPokerHand(2) === null, "seven cards made two hands");
    ensureEqual(deck.numberRemaining(), 7, "the count");
  });

  list.check("0 hands and 11 hands are refused", () => {
    deck.reset();
    for (const hands of [0, 11]) ensure(!attempt(() => deck.dealPokerHand(hands)).ok, `${hands} hands were allowed`);
  });
}

/** The 24 numbers of a board, read back from its text, which must be legal. */
function readBoard(text: string): number[] {
  const [heading, ...rows] = text.split("\n").map((line) => line.trim().split(/ +/));
  ensureEqual(heading.join(""), "BINGO", "the heading");
  ensureEqual(
    rows.map((row) => row.length),
    [5, 5, 5, 5, 5],
    "the length of the rows",
  );
  ensureEqual(rows[2][2], "Free", "the centre");
  const numbers = rows.flatMap((squares, row) =>
    squares.flatMap((square, column) => {
      if (row === 2 && column === 2) return [];
      ensure(BALLS_75.columns[column].includes(Number(square)), `${square} is under ${heading[column]}`);
      return Number(square);
    }),
  );
  ensureEqual(new Set(numbers).size, 24, "the count of different numbers");
  return numbers;
}

/** Shows a bingo board, and checks the text against the set that it came from. */
export function checkBingoBoard(set: BingoSet, list: Checklist): void {
  const nextBoard = (): string => {
    const text = set.generateBingoBoard();
    ensure(text !== null, `a set of ${set.numberRemaining()} tokens gave no board`);
    return text;
  };
  list.begin("Bingo board");

  list.check("a board has 24 different numbers under their letters, round a free centre", () => {
    set.reset();
    const text = nextBoard();
    list.show(text);
    readBoard(text);
  });

  list.check("a board's tokens leave the set", () => {
    set.reset();
    const numbers = readBoard(nextBoard());
    ensureEqual(set.numberRemaining(), 51, "the count");
    const kept = set.remainingItems().find((token) => numbers.includes(token.number));
    ensure(kept === undefined, `${kept} is on the board and still in the set`);
  });

  list.check("a full set gives three boards, then null with no token lost", () => {
    set.reset();
    for (let board = 0; board < 3; board++) readBoard(nextBoard());
    ensure(set.generateBingoBoard() === null, "there was a fourth board");
    ensureEqual(set.numberRemaining(), 3, "the count");
  });
}
