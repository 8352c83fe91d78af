import { range } from "@fairdraw/core/base";
import { CardSet, parsePattern, Room } from "@fairdraw/core/bingo/cards";
import { bingoForecast, createRandom, shuffle } from "fairdraw";
import { race, target } from "../measure.ts";

const CARDS = 1_000;
const GAMES = 10_000;

// The simulation gets its cards made beforehand. The forecast keeps nothing from one call to the next.
const room = new Room(new CardSet("BENCH"), range(1, CARDS));
const random = createRandom("bench");

/** The mean calls of games that are surveyed after each ball, as the caller does. */
function simulate(name: string): number {
  const pattern = parsePattern(name);
  const balls = range(1, 75);
  let total = 0;
  for (let game = 0; game < GAMES; game++) {
    const calls: number[] = [];
    for (const ball of shuffle(balls, random)) {
      calls.push(ball);
      if (room.survey(pattern, calls).winners.length > 0) break;
    }
    total += calls.length;
  }
  return total / GAMES;
}

for (const pattern of ["line", "four-corners", "coverall"]) {
  const means = { exact: 0, simulated: 0 };
  const times = await race(
    `Forecast of ${pattern} among 1,000 cards`,
    {
      exact() {
        means.exact = bingoForecast(pattern, CARDS).meanCalls;
      },
      "10,000 games on the caller's check"() {
        means.simulated = simulate(pattern);
      },
    },
    { turns: 5 },
  );
  console.log(`  mean calls: ${means.exact.toFixed(2)} exact, ${means.simulated.toFixed(2)} simulated`);
  target("speed against simulating", times["10,000 games on the caller's check"] / times.exact, "at least", 1);
}

const rooms = await race(
  "Forecast of a 90-ball full house, from 10,000 games",
  {
    "10,000 tickets": () => bingoForecast("full-house", 10_000, { balls: 90, seed: "bench" }),
    "100,000 tickets": () => bingoForecast("full-house", 100_000, { balls: 90, seed: "bench" }),
  },
  { turns: 3 },
);
target("time for ten times the tickets", rooms["100,000 tickets"] / rooms["10,000 tickets"], "at most", 12);
