import { formatCount, listInWords, printable } from "./phrases.ts";

/** Some cards, tickets or books in a row. */
interface Run {
  unit: string;
  first: number;
  last: number;
}

/** Where some of them went. */
interface Destination {
  to: "paper" | "phone" | "codes" | "room" | "earlier";
  name: string;
}

function run({ unit, first, last }: Run): string {
  return first === last ? `${unit} ${first}` : `${unit}s ${first} to ${last}`;
}

function destination({ to, name }: Destination): string {
  if (to === "phone") return name ? `on the phone of ${printable(name)}` : "on a phone";
  if (to === "room") return "aside for a live room";
  return to === "paper" ? "on paper" : "on a sheet of codes";
}

/** An evening of bingo: its plan, its ledger and its moves. */
export const EVENING = {
  "not-a-switch": (it: { name: string }): string => `The setting ${it.name} must be true or false.`,
  "not-a-prize": "A prize is { cents }, { words } or null.",
  "books-need-a-set": "Books belong to a set. Give the set's code too.",
  "cards-need-a-set": "Cards in play belong to a set. Give the set's code too.",
  "cage-takes-no-seed": "A real cage takes no seed. Leave one of the two out.",
  "earlier-game-is-fixed": "The cards of an earlier game cannot change.",
  "game-still-open": "End this game before you start the next.",
  "game-has-begun": "A game that has begun cannot be changed, and the current one cannot be removed.",
  "not-started": "The evening is still being set up. Start it first.",
  "already-started": "The evening has started. Only the games that have not begun can change now.",

  "hand-out": (it: Run & Destination): string => `${run(it)} ${destination(it)}`,
  "already-out": (it: Run & Destination): string =>
    `You have ${it.to === "earlier" ? `listed ${run(it)} as out already` : `already put ${run(it)} ${destination(it)}`}, so two players could hold the same ${it.unit}.`,
  "earlier-cards-unknown": (it: { unit: string }): string =>
    `Earlier ${it.unit}s of this set may be out. List those in play, or give a number after them to start at.`,
  "cards-are-out": (it: { set: string }): string =>
    `Cards of set ${it.set} are out, and this change would make them useless. Undo it, or take them all back.`,
  "ledger-full": (it: { limit: number }): string =>
    `An evening can list ${formatCount(it.limit)} hand-outs. Give the rest a sheet of codes.`,
  "nothing-handed-out": "No cards have been handed out.",
  "run-of-ids": (it: { first: string; last: string }): string => `${it.first} to ${it.last}`,
  "player-holds": (it: { unit: string; count: number; names: string[] }): string =>
    `${it.unit}${it.count === 1 ? "" : "s"} ${listInWords(it.names)}`,
  "links-for-all": (it: { title: string }): string =>
    `${printable(it.title)}: open the link under your name, and tap a number to mark it.`,
  "too-many-names": (it: { limit: number; count: number }): string =>
    `A list can have ${formatCount(it.limit)} names, not ${formatCount(it.count)}. Hand out in several rounds.`,

  "cage-takes-no-word": "A real cage takes no lucky word.",
  "word-too-late": "The lucky word must come before the first ball, even one that was undone.",
  "word-already-set": "This game already has its lucky word.",
  "no-balls-left": (it: { noun: string }): string => `Every ${it.noun} has been called.`,
  "nothing-to-undo": "There is no call to undo.",
  "ball-of-earlier-stage": "That ball belongs to the stage before. Go back to that stage to undo it.",
  "only-a-cage-corrects": "Only the balls of a real cage can be corrected.",
  "nothing-to-correct": "There is no call to correct.",
  "no-set-to-list": "This evening has no card set, so it has no list of cards in play.",
  "no-set-to-check": "This evening has no card set, so cards have no ids. Have the numbers read back.",
  "last-stage": "This is the last stage. End the game to close it.",
  "first-stage": "This is the first stage.",
  "no-such-move": "There is no such move.",
  "game-over": "This game is over.",
  "too-many-moves": (it: { limit: number }): string =>
    `A game can have ${formatCount(it.limit)} moves. You can still call balls, and end it.`,
  "empty-word": "The lucky word is empty. Type one, or call the first ball without.",
  "not-a-cage": "Fairdraw draws the balls in this game. They are typed in only with a real cage.",
  "ball-missing": "Type the ball that came out of the cage.",
  "ball-already-called": (it: { ball: string; call: number }): string =>
    `${printable(it.ball)} is already call ${it.call}.`,
  "cage-has-no-auto": "A real cage cannot be called automatically.",
  "auto-has-no-balls": "This game has no more balls to call.",
  "cards-have-no-ids": "This evening has no card set, so cards have no ids.",
  "no-squares-read-back": "Type the squares that are read back, with semicolons between them.",
  "nothing-read-back": "Type the numbers that are read back, such as 7 22 54.",
  "nothing-to-accept": "No check is waiting for your decision.",
  "too-many-wins": (it: { limit: number }): string => `A game can have ${formatCount(it.limit)} wins at most.`,
  "already-withdrawn": (it: { win: number }): string => `Win ${it.win} is already withdrawn.`,
  "not-withdrawn": (it: { win: number }): string => `Win ${it.win} was not withdrawn.`,
  "won-again": (it: { win: number }): string =>
    `That card has won again since, as win ${it.win}. Withdraw that one first.`,
  "winner-missing": "Give the winner's name, or the card's id.",
  "ask-extra-game": "Every game that was planned is over. Play one more?",
  "yes-extra-game": "One more game",
  "game-cannot-go": "Only a later game that has no lucky word and has not begun can be removed.",
  "evening-full":
    "This evening's file is as large as it may be. You can still call and end its games; for more, start a new evening.",
  "no-wins-yet": "Nobody has won in this game yet.",
};
