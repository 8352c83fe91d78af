import { expect, test } from "vitest";
import { range } from "../base/index.ts";
import { createRandom, take } from "../random/index.ts";
import { auditDraws } from "./index.ts";

const POOL = { lowest: 1, highest: 49 };
const ascending = (draw) => draw.toSorted((a, b) => a - b);
const failedIn = (report) => report.tests.filter(({ ok }) => !ok).map(({ name }) => name);

/** Draws of 6 from 49. One that `keep` turns down is drawn again half the time. */
function lottery(count, keep = () => true) {
  const random = createRandom("lottery");
  const draws = [];
  while (draws.length < count) {
    const draw = take(range(1, 49), 6, random);
    if (keep(draw, draws) || random.below(2) === 0) draws.push(draw);
  }
  return draws;
}

test.each([
  ["frequency", (draw) => !draw.includes(13), /number 13 comes up [45]\d% too seldom/],
  ["pairs", (draw) => draw.some((ball) => draw.includes(ball + 1)), /number \d+ comes with number \d+/],
  ["previous", (draw, draws) => !draw.some((ball) => draws.at(-1)?.includes(ball)), /shared with the previous/],
  ["drift", (draw, draws) => draw.some((ball) => (draws.length < 2_500 ? ball < 6 : ball > 44)), /in draws/],
  ["position", (draw) => draw[0] > 10, /is drawn first/],
  ["descents", (draw) => draw[1] < draw[2], /followed by a lower/],
])("the %s test finds its fault", (name, keep, finding) => {
  const report = auditDraws(lottery(5_000, keep), POOL);
  expect(report.verdict).toBe("fail");
  expect(report.tests.find((test) => test.name === name).finding).toMatch(finding);
});

test("one repeated draw in thousands is luck, and ten are not", () => {
  const draws = lottery(3_000);
  expect(auditDraws([...draws, draws[5]], POOL).verdict).toBe("pass");
  expect(failedIn(auditDraws([...draws, ...draws.slice(0, 10).map(ascending)], POOL))).toEqual(["repeats"]);
});

test("frequency scales Pearson's sum by (n − 1)/(n − k)", () => {
  // The counts are 30, 20, 15 and 15: Pearson's sum is 7.5, and scaled, 11.25 with 3 degrees of freedom.
  const draws = [
    [1, 2],
    [1, 2],
    [1, 2],
    [1, 3],
    [1, 4],
    [1, 3],
    [2, 4],
    [3, 4],
  ].flatMap((draw) => Array(5).fill(draw));
  expect(auditDraws(draws, { lowest: 1, highest: 4 }).tests[0]).toMatchObject({
    name: "frequency",
    p: expect.closeTo(0.010448, 5),
  });
});

test("sorted draws switch the order tests off, and change no other", () => {
  const draws = lottery(1_000);
  const [drawn, sorted] = [draws, draws.map(ascending)].map((list) => auditDraws(list, POOL));
  expect([drawn.verdict, drawn.leftOut]).toEqual(["pass", []]);
  expect(sorted.leftOut.map(({ name }) => name)).toEqual(["position", "descents"]);
  expect(sorted.tests).toEqual(drawn.tests.slice(0, -2));
});

test("too few draws are inconclusive, with how many are needed", () => {
  expect(auditDraws(lottery(40), POOL)).toMatchObject({ verdict: "inconclusive", drawsNeeded: 41 });
  expect(auditDraws(lottery(41), POOL).verdict).toBe("pass");
  expect(auditDraws([], POOL)).toMatchObject({ verdict: "inconclusive", draws: 0 });
});

test.each([
  [[[1, 2], [3]], "Draw 2 has a length of 1"],
  [[[1, 1]], "Draw 1 has 1 twice"],
  [[[1, 50]], "50, which is not in the pool 1-49"],
  [[[1.5]], "1.5, which is not"],
  [[[]], "The length of a draw"],
])("%j is refused", (draws, message) => {
  expect(() => auditDraws(draws, POOL)).toThrow(message);
});
