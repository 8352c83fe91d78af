import { deepStrictEqual } from "node:assert";
import { bingoCalls, parsePattern, type Room, type Survey } from "@fairdraw/core/bingo/cards";
import { squaresOf } from "@fairdraw/core/bingo/variants";
import { peakMegabytes, program, race, target } from "../measure.ts";
import { roomOf, SET } from "../rooms.ts";

const CARDS = 100_000;
const line = parsePattern("line");
const lines = line.shapes.map(squaresOf);
// Twenty balls: far more than a room this size ever needs for a line.
const callsSoFar = Array.from({ length: 20 }, (_, ball) => bingoCalls("bench").calls.slice(0, ball + 1));

const squares = new Uint8Array(25 * CARDS);
for (let card = 0; card < CARDS; card++) {
  const numbers = SET.card(card + 1).rows.flatMap((row) => row.map((number) => number ?? 0));
  squares.set(numbers, 25 * card);
}

/** The plain way, done well: ready-made cards in one flat array, and a line is dropped at its second miss. */
function recheck(calls: readonly number[]): Survey {
  const called = new Uint8Array(76);
  for (const ball of [0, ...calls]) called[ball] = 1;
  const survey: Survey = { winners: [], oneAway: [] };
  for (let card = 0; card < CARDS; card++) {
    let fewestMisses = 2;
    for (let i = 0; i < lines.length && fewestMisses > 0; i++) {
      let misses = 0;
      for (let j = 0; j < 5 && misses < 2; j++) misses += 1 - called[squares[25 * card + lines[i][j]]];
      if (misses < fewestMisses) fewestMisses = misses;
    }
    if (fewestMisses === 0) survey.winners.push(card + 1);
    else if (fewestMisses === 1) survey.oneAway.push(card + 1);
  }
  return survey;
}

const surveyGame = (room: Room): Survey[] => callsSoFar.map((calls) => room.survey(line, calls));
const [large, small] = [roomOf(CARDS), roomOf(CARDS / 10)];
deepStrictEqual(surveyGame(large), callsSoFar.map(recheck));

const times = await race("Winners and near-winners of a line, after each of 20 balls", {
  "100,000 cards": () => surveyGame(large),
  "10,000 cards": () => surveyGame(small),
  "100,000 cards, square by square": () => callsSoFar.map(recheck),
});
target("speed against the re-check", times["100,000 cards, square by square"] / times["100,000 cards"], "at least", 10);
target("time for ten times the cards", times["100,000 cards"] / times["10,000 cards"], "at most", 12);
target("memory of the whole process", peakMegabytes([program("bingo-room")]), "at most", 100, " MB");

const making = await race(
  "Making the room, once a game at most",
  { "100,000 cards": () => roomOf(CARDS), "10,000 cards": () => roomOf(CARDS / 10) },
  { turns: 5 },
);
target("time for ten times the cards", making["100,000 cards"] / making["10,000 cards"], "at most", 12);
