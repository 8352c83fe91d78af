import { expect, test } from "vitest";
import { range, sum } from "../../base/index.ts";
import { CardSet, parsePattern, Room } from "../cards/index.ts";
import { BingoEvening, checkEveningSettings } from "../evening/index.ts";
import { callByWhich, endsOn, eveningForecast } from "./index.ts";

const GAMES = 600;
/** The seeds are fixed. With others, an honest forecast would stray this many standard errors once in 2,000 tries. */
const STRAY = 3.5;

/** Calls a game to its end, with every winner's claim checked by the caller. */
function play(choices, seed, room, patterns, set) {
  const evening = new BingoEvening(choices, { seed });
  const calls = [];
  const winnersByStage = patterns.map((pattern, stage) => {
    if (stage > 0) evening.play({ type: "next-stage" });
    while (room.survey(pattern, calls).winners.length === 0) calls.push(evening.play({ type: "call" }).ball);
    const claims = room.survey(pattern, calls).winners.map((card) => ({ type: "claim", card: set.idOf(card) }));
    return claims.filter((claim) => evening.play(claim).verdict === "win").length;
  });
  expect(Math.min(...winnersByStage)).toBeGreaterThan(0);
  return { calls: calls.length, tied: winnersByStage[0] > 1 };
}

test.each([
  { balls: 75, cards: 50, stages: ["line"] },
  { balls: 75, cards: 30, stages: ["XX.../X..../...../...../..... mirror"], passOver: true },
  { balls: 75, cards: 20, stages: ["four-corners", "hard-way"] },
  { balls: 90, cards: 62, stages: ["line", "two-lines", "full-house"] },
  { balls: 90, cards: 62, stages: ["two-lines"] },
])("the real caller and real cards agree with the forecast: $balls balls, $stages", (game) => {
  const { balls, cards, stages, passOver } = game;
  const games = [{ stages: stages.map((pattern) => ({ pattern })), passOver }];
  const patterns = stages.map((pattern) => parsePattern(pattern, balls));
  const played = range(1, GAMES / 10).flatMap((night) => {
    const set = new CardSet(`NIGHT-${night}`, { balls });
    const room = new Room(set, range(1, cards));
    return range(1, 10).map((seed) => play({ balls, set: set.code, games }, `${night}/${seed}`, room, patterns, set));
  });
  const [forecast] = eveningForecast(checkEveningSettings({ balls, games }), cards).games;
  const expectMean = (measure, mean, variance) =>
    expect(Math.abs(sum(played.map(measure)) / GAMES - mean)).toBeLessThan(STRAY * Math.sqrt(variance / GAMES));
  const expectShare = (happens, chance) => expectMean((one) => Number(happens(one)), chance, chance * (1 - chance));

  const variance = sum(endsOn(forecast).map((chance, call) => chance * (call - forecast.meanCalls) ** 2));
  expectMean(({ calls }) => calls, forecast.meanCalls, variance);
  expectShare(({ tied }) => tied, forecast.stages[0].tieChance);
  for (const call of [0.1, 0.5, 0.9].map((share) => callByWhich(forecast, share))) {
    expectShare(({ calls }) => calls <= call, forecast.wonBy[call]);
  }
});
