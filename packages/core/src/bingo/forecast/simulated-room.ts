import { range, sum } from "../../base/index.ts";
import { createRandom, type Random, shuffle } from "../../random/index.ts";
import { CardSet, freshSetCode } from "../cards/index.ts";
import { BALLS_90 } from "../variants/index.ts";
import { type BingoForecast, endsOn, lengthFrom } from "./game-length.ts";
import { GAMES_AT_ONCE, NUMBERS_ON_TICKET, TicketGames } from "./ticket-games.ts";

const TICKETS_PER_STRIP = BALLS_90.cardsPerStrip;
const GAMES = 10_000;
/** A small room takes other strips for each batch of games, so that the forecast is not that of a few odd tickets. */
const FEWEST_STRIPS = 500;
/** 95% of a normal curve lies within this many standard deviations. */
const DEVIATIONS = 1.96;

/** The numbers of real tickets, one ticket after another. */
function dealTickets(count: number, random: Random): Uint8Array {
  const set = new CardSet(freshSetCode(random), BALLS_90.kind);
  const numbers = new Uint8Array(count * NUMBERS_ON_TICKET);
  for (let ticket = 1, place = 0; ticket <= count; ticket++) {
    for (const row of set.card(ticket).rows) for (const ball of row) if (ball !== null) numbers[place++] = ball;
  }
  return numbers;
}

/**
 * Deals a room of 90-ball tickets in whole strips, of which the last may be cut short.
 * @returns What forecasts, from 10,000 games, a win of so many full rows in that room.
 */
export function simulatedRoom(tickets: number, seed: string): (rowsNeeded: number) => BingoForecast {
  const inStrips = TICKETS_PER_STRIP * Math.ceil(tickets / TICKETS_PER_STRIP);
  const dealt = Math.max(inStrips, TICKETS_PER_STRIP * FEWEST_STRIPS);
  const numbers = dealTickets(dealt, createRandom(seed, { label: "bingo/forecast/set" }));

  return (rowsNeeded) => {
    const random = createRandom(seed, { label: "bingo/forecast/calls" });
    const ended = new Float64Array(91);
    let ties = 0;
    for (let played = 0, first = 0; played < GAMES; played += GAMES_AT_ONCE, first += inStrips) {
      const orders = range(1, Math.min(GAMES_AT_ONCE, GAMES - played)).map(() => shuffle(range(1, 90), random));
      const games = new TicketGames(orders, rowsNeeded);
      if (first + inStrips > dealt) first = 0;
      for (let ticket = first; ticket < first + tickets; ticket++) games.enter(numbers, ticket * NUMBERS_ON_TICKET);
      for (const { call, winners } of games.endings) {
        ended[call]++;
        if (winners > 1) ties++;
      }
    }
    const length = lengthFrom(
      ended.map((_, call) => sum(ended.subarray(0, call + 1)) / GAMES),
      false,
    );
    const variance = sum(endsOn(length).map((chance, call) => chance * (call - length.meanCalls) ** 2));
    // What happens or not has a standard deviation of at most a half.
    const [error, meanError] = [0.5, Math.sqrt(variance)].map((spread) => (DEVIATIONS * spread) / Math.sqrt(GAMES));
    return { ...length, tieChance: ties / GAMES, games: GAMES, seed, error, meanError };
  };
}
