import { expect, test } from "vitest";
import { fakeWorld } from "../../test/caller.ts";
import { fixture } from "../../test/helpers.ts";
import { Caller, firstEveningOf, fundraiserOf } from "../bingo/caller/index.ts";
import { draftOf } from "../bingo/evening/index.ts";
import { formatPlan, readPlan, readRecord } from "./index.ts";

const EVENING = fixture("records/v2-bingo-fundraiser.json");
const PLAN = fixture("plan-v1.json");

test("a plan is taken from a saved evening, and holds none of its seeds, seals, sales or players", () => {
  const text = formatPlan(readPlan(EVENING));
  expect(JSON.parse(text)).toMatchObject(JSON.parse(PLAN));
  const { games, raffles } = readRecord(EVENING);
  for (const { seed, seal } of [...games, raffles[0].sealed])
    expect([seed, seal].filter((it) => text.includes(it))).toEqual([]);
  expect(text).not.toMatch(/ledger|moves|sealed|entries/);
});

test("an evening from a plan has its games, prices and raffles, with new seeds and nothing out or sold", async () => {
  const plan = readPlan(PLAN);
  const start = () => {
    const draft = draftOf(plan.settings);
    return new Caller(firstEveningOf(draft, [], fundraiserOf(plan)), fakeWorld(), { draft }).dispatch({
      type: "start",
    });
  };
  const [one, other] = [await start(), await start()];
  expect(one).toMatchObject({
    view: { settings: plan.settings, game: { sealed: true } },
    ledger: { handOuts: [] },
    figures: { price: 200, sold: 0 },
    statement: { income: 0, costs: 0 },
    raffles: [{ view: null }],
  });
  expect(one.view.game.seal).not.toBe(other.view.game.seal);
});

test("what was written into a plan that no plan holds is dropped", () => {
  const { accounts, raffles } = JSON.parse(EVENING);
  expect(readPlan(JSON.stringify({ ...JSON.parse(PLAN), accounts, raffles }))).toEqual(readPlan(PLAN));
});

test.each([
  [{ version: 2 }, "newer Fairdraw"],
  [{ format: "other" }, "not a plan"],
  [{ settings: {} }, "The plan is damaged: "],
  [{ pace: 0 }, "The plan is damaged. The seconds between calls"],
])("a plan with %j is refused", (changes, message) => {
  expect(() => readPlan(JSON.stringify({ ...JSON.parse(PLAN), ...changes }))).toThrow(message);
});

test("a plan is not taken for a record", () => {
  expect(() => readRecord(PLAN)).toThrow("It is a plan, not a record");
});
