import { expect, test } from "vitest";
import { fixture } from "../test/helpers.ts";
import { auditLog, checkLogSize } from "./audit/log/index.ts";
import { range } from "./base/index.ts";
import { cardRun } from "./bingo/cards/index.ts";
import {
  BingoEvening,
  bingoCalls,
  bingoCard,
  bingoForecast,
  CountHeadsGame,
  createRandom,
  fewestPieces,
  PiggyBank,
  parseAmount,
  parsePieces,
  readRecord,
} from "./index.ts";

const text = (length) => "é".repeat(length);
const log = (row) => auditLog([Buffer.from(`${row}\n${row}\n`)]);

test.each([
  ["capacity", 10_000, (n) => new PiggyBank(n, n)],
  ["rounds", 1_000, (n) => new CountHeadsGame({ capacity: 1, initial: 1, rounds: n }).play()],
  [
    "capacity × rounds",
    1_000_000,
    (n) => new CountHeadsGame({ capacity: n > 1e6 ? 9901 : 1e4, initial: 1, rounds: n > 1e6 ? 101 : 100 }),
  ],
  ["a card's number", 1_000_000, (n) => bingoCard("A", n)],
  ["cards in play", 100_000, (n) => new BingoEvening({ set: "A", cards: `1-${n}` })],
  ["cards forecast", 100_000, (n) => bingoForecast("four-corners", n)],
  ["cards listed", 100_000, (n) => cardRun(1, n)],
  ["a seed", 1_000, (n) => createRandom(text(n))],
  ["a word", 1_000, (n) => bingoCalls("s", { word: text(n) })],
  ["a title", 1_000, (n) => new BingoEvening({ title: text(n) })],
  ["a name", 1_000, (n) => new BingoEvening().play({ type: "award", name: text(n) })],
  ["an amount", 10 ** 12, (n) => parseAmount(`${n}c`), "10,000,000,000.00"],
  ["pieces of one denomination", 1_000_000, (n) => parsePieces(`${n}x1`)],
  ["own denominations", 20, (n) => fewestPieces(1, Object.fromEntries(range(1, n).map((value) => [value, 1])))],
  ["an amount in own denominations", 1_000_000, (n) => fewestPieces(n, { 3: 1, 7: 1 })],
  ["a saved game", 32_000_000, (n) => readRecord(Buffer.from(fixture("records/v1-heads.json").padEnd(n))), "32 MB"],
  ["a draw log", 1_000_000_000, checkLogSize, "1 GB"],
  ["a row of a log", 1_000_000, (n) => log("1 2 3".padEnd(n)), "1 MB"],
  ["items in one draw", 1_000, (n) => log(range(1, n).join(" "))],
])("%s may be %d, and no more", async (_, limit, use, shown = limit.toLocaleString("en")) => {
  await use(limit);
  await expect(async () => use(limit + 1)).rejects.toThrow(shown);
});
