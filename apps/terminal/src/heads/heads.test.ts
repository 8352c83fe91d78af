import { readFileSync } from "node:fs";
import { countHeads, countHeadsOdds } from "@fairdraw/core/count-heads";
import { expect, test } from "vitest";
import { fairdraw, linesOf, refusal, startFairdraw } from "../../test/command.ts";
import { SETTING_QUESTIONS } from "./ask-settings.ts";

const FIXTURE = new URL("../../../../packages/core/fixtures/count-heads-seed-piggy.txt", import.meta.url);
const PIGGY = linesOf(readFileSync(FIXTURE, "utf8"));
const QUESTIONS = Object.values(SETTING_QUESTIONS);
const LARGEST = "heads --capacity 10000 --initial 10000 --rounds 100 --seed big";

test("the seed piggy gives its transcript", () => {
  const game = fairdraw("heads --capacity 10 --initial 9 --rounds 2 --seed piggy");
  expect(game).toMatchObject({ status: 0, stderr: "", lines: PIGGY });
});

test.each([
  ["spaces, CRLF, a byte-order mark and no last line end", "\ufeff 10 \r\n\t9\r\n2"],
  ["UTF-16", Buffer.from("\ufeff10\r\n9\r\n2\r\n", "utf16le")],
])("answers are read from %s", (_, input) => {
  expect(fairdraw("heads --seed piggy", input).lines).toEqual([...QUESTIONS, ...PIGGY]);
});

test.each(["ten 9 2", "10000 9 101"])("all three questions are repeated after %j", (answers) => {
  const { status, lines, stderr } = fairdraw("heads --seed piggy", `${answers} 10 9 2`.replaceAll(" ", "\n"));
  expect({ status, lines }).toEqual({ status: 0, lines: [...QUESTIONS, ...QUESTIONS, ...PIGGY] });
  expect(stderr).toMatch(/whole number from 1 to|at most 1,000,000/);
});

test("only what is not given is asked, and the game does not wait for the input to close", async () => {
  const game = startFairdraw("heads --capacity 10 --rounds 2 --seed piggy");
  expect(await game.nextLine()).toBe(SETTING_QUESTIONS.initial);
  game.child.stdin.write("9\n");
  expect(await game.nextLine()).toBe(PIGGY[0]);
  expect((await game.ended).status).toBe(0);
});

test("--json prints only the result, also when it has to ask", () => {
  const { stdout, stderr } = fairdraw("heads --json", "10\n6\n3\n");
  const result = JSON.parse(stdout);
  expect(result).toEqual(countHeads(result.seed, { capacity: 10, initial: 6, rounds: 3 }));
  expect(stderr).toContain("wins 92% of games");
});

test("a game without a seed tells the one that replays it", () => {
  const flags = "heads --capacity 5 --initial 2 --rounds 2";
  const { stdout, stderr } = fairdraw(flags);
  expect(fairdraw(`${flags} --seed ${stderr.slice("Seed: ".length).trim()}`).stdout).toBe(stdout);
});

test.each(["", "10\n9\n"])("input that ends early (%j) is refused", (input) => {
  const { status, stderr } = fairdraw("heads", input);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/ended too early.*whole number from 1 to/)]);
});

test("answers that never get better are given up on", () => {
  const { status, stderr } = fairdraw("heads", "y\n".repeat(10_000));
  expect([status, stderr]).toEqual([2, expect.stringContaining("1,000 tries")]);
});

test.each([
  ["--capacity 5 --initial 6", "from 1 to 5"],
  ["--seed=", "cannot be empty"],
])("%s is refused before any question", (flags, message) => {
  expect(refusal(`heads ${flags}`, "10\n9\n2\n")).toContain(message);
});

test("the largest game streams through a heap smaller than its transcript", () => {
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=48" };
  const { status, stdout } = fairdraw(LARGEST, "", { env });
  expect(status).toBe(0);
  expect(stdout.length).toBeGreaterThan(90_000_000);
});

test("a reader that stops early ends the game quietly", async () => {
  const game = startFairdraw(LARGEST);
  await game.nextLine();
  game.child.stdout.destroy();
  expect(await game.ended).toEqual({ status: 0, stderr: "" });
});

test("heads odds gives the exact chances, with its flags on either side", () => {
  const { stdout } = fairdraw("heads --capacity 10 odds --initial 6 --rounds 3 --json");
  expect(JSON.parse(stdout)).toEqual(countHeadsOdds({ capacity: 10, initial: 6, rounds: 3 }));
  expect(fairdraw("heads odds --capacity 1 --initial 1 --rounds 2").lines).toEqual([
    "First player wins    25.00%",
    "Tie                  50.00%",
    "Second player wins   25.00%",
  ]);
  expect(refusal("heads odds --capacity 10 --initial 6")).toContain("--rounds is missing");
});
