import { bingoForecast } from "@fairdraw/core/bingo/forecast";
import { expect, test } from "vitest";
import { fairdraw } from "../../test/command.ts";
import { printForecast } from "./forecast.ts";

test("bingo forecast gives the library's figures, and the minutes at a pace", () => {
  const { pace, meanMinutes, ...forecast } = JSON.parse(
    fairdraw("bingo forecast --pattern line --cards 1,000 --pace 30 --json").stdout,
  );
  expect(forecast).toEqual(bingoForecast("line", 1000));
  expect([pace, meanMinutes]).toEqual([30, expect.closeTo(10.8201 / 2, 4)]);
});

test("the plain forecast reads in words, and fits 80×24 with its chart", () => {
  const { stdout, stderr, lines } = fairdraw("bingo forecast --pattern line --cards 50");
  expect(lines.slice(0, 4)).toEqual([
    "Any line: 50 cards, 75 balls",
    "Half of games end by call 19, and 9 in 10 by call 24.",
    "On average 18.5 calls: 2.5 minutes at 8 seconds a call.",
    "Chance of a tie: 13.2%",
  ]);
  expect(stdout).toMatch(/^ +20 +2:40 +66\.4% +#{33}$/m);
  expect(stdout).toMatch(/^(.{0,80}\n){1,23}$/);
  expect(stderr).toBe("");
});

test("passed-over balls are not counted as calls", () => {
  expect(fairdraw("bingo forecast --pattern corners --cards 1 --pass-over").stdout).toMatch(
    /45 are passed over\n.*\nOn average 24\.8 calls/,
  );
});

test("a 90-ball room states its error, and tells the seed that repeats it", () => {
  const command = "bingo --balls 90 forecast --pattern full-house --cards 6";
  const { stdout, stderr } = fairdraw(command);
  expect(stdout).toContain("Simulated: 10,000 games, good to ±1.0 points");
  expect(fairdraw(`${command} --seed ${stderr.match(/^Seed: (\w+)/)[1]}`).stdout).toBe(stdout);
});

test.each([
  [{ cards: "5" }, "--pattern is missing"],
  [{ pattern: "line" }, "--cards is missing"],
  [{ pattern: "line", cards: "100001" }, "from 1 to 100,000"],
  [{ pattern: "line", cards: "5", pace: "0" }, "from 1 to 60"],
  [{ pattern: "x", cards: "5", balls: "90" }, "not a 90-ball pattern"],
])("bingo forecast refuses %j", async (flags, cause) => {
  await expect(printForecast(flags)).rejects.toThrow(cause);
});
