import { createRandom, shuffle } from "fairdraw";
import { parsePattern, roomOf } from "../rooms.ts";
import { time } from "../stopwatch.ts";

// The mean calls of games that are surveyed after each ball, as the caller does. The cards are made beforehand.
const GAMES = 10_000;
const [room, pattern, random] = [roomOf(1_000), parsePattern(process.argv[2]), createRandom("bench")];
const balls = Array.from({ length: 75 }, (_, place) => place + 1);

function playGame(): number {
  const calls: number[] = [];
  for (const ball of shuffle(balls, random)) {
    calls.push(ball);
    if (room.survey(pattern, calls).winners.length > 0) break;
  }
  return calls.length;
}

time(() => {
  let total = 0;
  for (let game = 0; game < GAMES; game++) total += playGame();
  return total / GAMES;
});
