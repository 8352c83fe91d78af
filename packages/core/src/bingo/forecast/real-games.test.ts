import { expect, test } from "vitest";
import { words } from "../../../test/lists.ts";
import { range, sum } from "../../base/index.ts";
import { CardSet, parsePattern, Room } from "../cards/index.ts";
import { BingoEvening, checkEveningSettings } from "../evening/index.ts";
import { variantOf } from "../variants/index.ts";
import { callByWhich, endsOn, eveningForecast } from "./index.ts";

const GAMES = 300;
/** The seeds are fixed. With others, an honest forecast would stray this many standard errors once in 2,000 tries. */
const STRAY = 3.5;

/** Calls a game to its end, with every winner's claim checked by the caller. */
function play(choices, seed, room, patterns, set) {
  const evening = new BingoEvening(choices, { seed });
  const calls = [];
  const winnersByStage = patterns.map((pattern, stage) => {
    if (stage > 0) evening.play({ type: "next-stage" });
    while (room.survey(pattern, calls).winners.length === 0) calls.push(evening.play({ type: "call" }).ball);
    const claims = [...room.survey(pattern, calls).winners].map((card) => ({ type: "claim", card: set.idOf(card) }));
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
  { balls: 30, cards: 12, stages: ["coverall"] },
  { balls: 80, cards: 30, stages: ["line"] },
  { list: { items: words(12), size: 3 }, cards: 5, stages: ["line", "frame"] },
  { list: { items: words(150), size: 3, free: true }, cards: 30, stages: ["line"] },
  { list: { items: words(30), size: 4 }, cards: 30, stages: ["four-corners"] },
  { list: { items: words(40) }, cards: 30, stages: ["x"] },
  { list: { items: words(26), free: false }, cards: 10, stages: ["line"] },
])("the real caller and real cards agree with the forecast: kind %#, $stages", (game) => {
  const { cards, stages, passOver } = game;
  const { kind } = variantOf(game);
  const games = [{ stages: stages.map((pattern) => ({ pattern })), passOver }];
  const patterns = stages.map((pattern) => parsePattern(pattern, kind));
  const played = range(1, GAMES / 10).flatMap((night) => {
    const set = new CardSet(`NIGHT-${night}`, kind);
    const room = new Room(set, range(1, cards));
    return range(1, 10).map((seed) => play({ ...kind, set: set.code, games }, `${night}/${seed}`, room, patterns, set));
  });
  const [forecast] = eveningForecast(checkEveningSettings({ ...kind, games }), cards).games;
  const expectMean = (measure, mean, variance) =>
    expect(Math.abs(sum(played.map(measure)) / GAMES - mean)).toBeLessThanOrEqual(STRAY * Math.sqrt(variance / GAMES));
  const expectShare = (happens, chance) => expectMean((one) => Number(happens(one)), chance, chance * (1 - chance));

  const variance = sum(endsOn(forecast).map((chance, call) => chance * (call - forecast.meanCalls) ** 2));
  expectMean(({ calls }) => calls, forecast.meanCalls, variance);
  expectShare(({ tied }) => tied, forecast.stages[0].tieChance);
  for (const call of [0.1, 0.5, 0.9].map((share) => callByWhich(forecast, share))) {
    expectShare(({ calls }) => calls <= call, forecast.wonBy[call]);
  }
});
