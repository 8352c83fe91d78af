import { CALLS_SO_FAR, everySurvey, parsePattern, SET } from "../rooms.ts";
import { time } from "../stopwatch.ts";

// The plain way, done well: ready-made cards in one flat array, and one look at each square. Walking each line takes over
// twice as long.
const CARDS = 100_000;
const shapes = Int32Array.from(parsePattern("line").shapes);
const called = new Uint8Array(76);
const winners = new Int32Array(CARDS);
const oneAway = new Int32Array(CARDS);
const squares = new Uint8Array(25 * CARDS);
for (let card = 0; card < CARDS; card++) {
  const numbers = SET.card(card + 1).rows.flatMap((row) => row.map((number) => number ?? 0));
  squares.set(numbers, 25 * card);
}

/** The fewest squares, up to two, that the card at `start` lacks of any line. */
function fewestMisses(start: number): number {
  let covered = 0;
  for (let square = 0; square < 25; square++) covered |= called[squares[start + square]] << square;
  let fewest = 2;
  for (let shape = 0; shape < shapes.length; shape++) {
    const lacking = shapes[shape] & ~covered;
    if (lacking === 0) return 0;
    if ((lacking & (lacking - 1)) === 0) fewest = 1;
  }
  return fewest;
}

function recheck(calls: readonly number[]): unknown {
  called.fill(0);
  for (const ball of [0, ...calls]) called[ball] = 1;
  let [won, near] = [0, 0];
  for (let card = 0; card < CARDS; card++) {
    const fewest = fewestMisses(25 * card);
    if (fewest === 0) winners[won++] = card + 1;
    else if (fewest === 1) oneAway[near++] = card + 1;
  }
  return { winners: winners.subarray(0, won), oneAway: oneAway.subarray(0, near) };
}

time(() => CALLS_SO_FAR.map(recheck), 300, { answerOf: () => everySurvey(recheck) });
