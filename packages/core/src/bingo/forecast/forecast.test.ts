import { describe, expect, test } from "vitest";
import figures from "../../../fixtures/figures.json";
import { choose, range, sum } from "../../base/index.ts";
import { formatMinutes } from "../../words/index.ts";
import { bingoPatterns, fewestNumbers } from "../cards/index.ts";
import { checkEveningSettings } from "../evening/index.ts";
import {
  bingoForecast,
  cardsInPlay,
  describeEvening,
  describeForecastMethod,
  describeLength,
  describeMean,
  endsOn,
  eveningForecast,
} from "./index.ts";

const TOP_LEFT = "X..../...../...../...../.....";

function evening(choices, ...games) {
  const plans = games.map((patterns) => ({ stages: patterns.map((pattern) => ({ pattern })), ...choices.game }));
  return checkEveningSettings({ ...choices, games: plans });
}

describe("known figures", () => {
  test.each(Object.entries(figures.bingo75OneCard))("one card, %s", (pattern, { meanCalls, wonBy }) => {
    const forecast = bingoForecast(pattern, 1);
    expect(forecast).toMatchObject({ exact: true, tieChance: 0, meanCalls: expect.closeTo(meanCalls, 5) });
    expect(forecast.wonBy).toHaveLength(76);
    for (const [call, chance] of Object.entries(wonBy)) expect(forecast.wonBy[call] / chance).toBeCloseTo(1, 7);
  });

  test.each(Object.entries(figures.bingo90OneTicket))("one ticket, %s", (pattern, { meanCalls }) => {
    const forecast = bingoForecast(pattern, 1, { balls: 90 });
    expect(forecast).toMatchObject({ exact: true, tieChance: 0, meanCalls: expect.closeTo(meanCalls, 5) });
    expect(forecast.wonBy).toHaveLength(91);
  });

  test.each(figures.bingo75Rooms)("$pattern among $cards cards", ({ pattern, cards, meanCalls, tieChance }) => {
    expect(bingoForecast(pattern, cards)).toMatchObject({
      exact: true,
      meanCalls: expect.closeTo(meanCalls, 4),
      tieChance: expect.closeTo(tieChance, 4),
    });
  });

  test("cards share one draw, so 50 of them win less often than 50 separate games would", () => {
    expect(1 - (1 - bingoForecast("line", 1).wonBy[20]) ** 50).toBeCloseTo(0.686, 3);
    expect(bingoForecast("line", 50).wonBy[20]).toBeCloseTo(0.664, 3);
  });
});

describe("any 75-ball pattern", () => {
  test("one square, wherever it is, comes on any call as often as on another", () => {
    for (const square of range(0, 24).filter((square) => square !== 12)) {
      const grid = `${".".repeat(square)}X`.padEnd(25, ".");
      expect(bingoForecast(grid, 1, { passOver: true }).meanCalls).toBeCloseTo(8, 10);
    }
  });

  test("two cards tie on one square when they have the same number there", () => {
    expect(bingoForecast(TOP_LEFT, 2).tieChance).toBeCloseTo(1 / 15, 10);
  });

  test.each(bingoPatterns().filter((_, place) => place % 9 === 2))(
    "$name first wins on its fewest numbers",
    (pattern) => {
      expect(bingoForecast(pattern.name, 1).wonBy.findIndex((chance) => chance > 0)).toBe(fewestNumbers(pattern));
    },
  );

  test("the least chances keep their digits in the largest room", () => {
    const { wonBy } = bingoForecast("coverall", 100_000);
    expect((wonBy[24] * choose(75, 24)) / 100_000).toBeCloseTo(1, 8);
    expect(wonBy).toEqual(wonBy.toSorted((a, b) => a - b));
    expect(wonBy[75]).toBe(1);
  });

  test("passed-over balls are no calls, and change no tie", () => {
    const [all, fewer] = [false, true].map((passOver) => bingoForecast("four-corners", 40, { passOver }));
    expect(fewer.wonBy).toHaveLength(31);
    expect(fewer.meanCalls).toBeCloseTo((all.meanCalls * 31) / 76, 9);
    expect(fewer.tieChance).toBeCloseTo(all.tieChance, 9);
  });
});

describe("a room of 90-ball strips", () => {
  test("is simulated, and its seed repeats it", () => {
    const forecast = bingoForecast("line", 60, { balls: 90 });
    expect(forecast).toMatchObject({ exact: false, games: 10_000, error: expect.closeTo(0.0098, 9) });
    expect(bingoForecast("line", 60, { balls: 90, seed: forecast.seed })).toEqual(forecast);
    expect(describeForecastMethod(forecast)).toMatch(
      /^Simulated: 10,000 games, good to ±1\.0 points and ±0\.\d\d calls/,
    );
  });

  test("one strip has 18 rows that share no ball, so it never ties and its line can be counted", () => {
    const { wonBy, tieChance, error } = bingoForecast("line", 6, { balls: 90, seed: "strip" });
    const term = (rows, calls) => (-((-1) ** rows) * choose(18, rows) * choose(calls, 5 * rows)) / choose(90, 5 * rows);
    expect(tieChance).toBe(0);
    for (const calls of [20, 35, 45, 55]) {
      expect(Math.abs(wonBy[calls] - sum(range(1, 18).map((rows) => term(rows, calls))))).toBeLessThan(1.5 * error);
    }
  });
});

describe("an evening", () => {
  test("a game lasts until its hardest stage is won, and the evening is the sum", () => {
    const forecast = eveningForecast(evening({}, ["line", "coverall"], ["line"]), 200);
    expect(forecast.games.map((game) => game.meanCalls.toFixed(4))).toEqual(["62.0035", "14.1810"]);
    expect(forecast.games[0].stages.map(({ title }) => title)).toEqual(["Any line", "Coverall"]);
    expect(forecast.meanCalls).toBeCloseTo(62.0035 + 14.181, 3);
    expect(sum(endsOn(forecast))).toBeCloseTo(1, 12);
    expect(describeEvening(forecast, 60)).toMatch(/^2 games on 200 cards: about 1 hour 16 minutes of calling, and 9/);
  });

  test("stages that do not build on each other must all be won", () => {
    const squares = range(0, 6).map((square) => `${".".repeat(5 * (square % 5) + (square > 4))}X`.padEnd(25, "."));
    const forecast = (count) => eveningForecast(evening({ game: { passOver: true } }, squares.slice(0, count)), 1);
    expect(forecast(3)).toMatchObject({ exact: true, meanCalls: expect.closeTo((16 * 3) / 4, 9) });
    expect(forecast(7).exact).toBe(false);
  });

  test("only balls that no stage can use are passed over", () => {
    const { games } = eveningForecast(evening({ game: { passOver: true } }, ["four-corners", "x"]), 10);
    expect(games[0].passedOver).toEqual(["N"]);
    expect(games[0].stages[0].wonBy).toHaveLength(61);
    const withCage = evening({ cage: true, game: { passOver: true } }, ["x"]);
    expect(eveningForecast(withCage, 10).games[0].passedOver).toEqual([]);
  });

  test("a book puts one card in each game, or one strip", () => {
    expect(cardsInPlay(checkEveningSettings({ set: "A", cards: "1-20, 31" }))).toBe(21);
    expect(cardsInPlay(checkEveningSettings({ set: "A", cards: "1-20", bookPages: 5, balls: 90 }))).toBe(120);
    expect(cardsInPlay(checkEveningSettings({}))).toBeNull();
  });
});

test("a forecast reads as plain sentences", () => {
  const forecast = bingoForecast("line", 200);
  expect(describeLength(forecast)).toBe("Half of games end by call 14, and 9 in 10 by call 18.");
  expect(describeMean(forecast, 8)).toBe("On average 14.2 calls: 1.9 minutes at 8 seconds a call.");
  expect([0.5, 0.999, 9.99, 59.7, 125].map(formatMinutes)).toEqual([
    "30 seconds",
    "1 minute",
    "10 minutes",
    "1 hour",
    "2 hours 5 minutes",
  ]);
});

test.each([0, 1.5, 100_001, Number.NaN])("%d cards are refused, with the limit", (cards) => {
  expect(() => bingoForecast("line", cards)).toThrow("from 1 to 100,000");
});
