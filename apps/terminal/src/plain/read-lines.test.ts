import { expect, test } from "vitest";
import { readLines } from "./read-lines.ts";

async function linesFrom(chunks) {
  const lines = [];
  for await (const line of readLines(chunks)) lines.push(line);
  return lines;
}

test("the lines are the same wherever the input is cut, whatever ends them", async () => {
  const bytes = Buffer.from("add é\r\n\r\nbuy\rshow\n\ufeffend");
  for (let cut = 0; cut <= bytes.length; cut++) {
    const lines = await linesFrom([bytes.subarray(0, cut), bytes.subarray(cut)]);
    expect(lines).toEqual(["add é", "", "buy", "show", "end"]);
  }
});

test("no input has no lines, and one character is a line", async () => {
  expect(await linesFrom([])).toEqual([]);
  expect(await linesFrom([Buffer.from("5")])).toEqual(["5"]);
});

test("an empty first line is given without waiting for more", async () => {
  async function* typed() {
    yield Buffer.from("\n");
    throw new Error("It read on.");
  }
  expect((await readLines(typed()).next()).value).toBe("");
});

test("a line that never ends is refused", async () => {
  function* endless() {
    while (true) yield Buffer.alloc(1000, "9");
  }
  await expect(linesFrom(endless())).rejects.toThrow("at most 10,000 characters");
});

test("a long line can be passed over, wherever the input is cut", async () => {
  const bytes = Buffer.from(`a\n${"9".repeat(30_000)}\nb`);
  for (const cut of [1, 5000, 15_000, 30_002, 30_003]) {
    const heard = [];
    const chunks = [bytes.subarray(0, cut), bytes.subarray(cut)];
    for await (const line of readLines(chunks, () => heard.push("refused"))) heard.push(line);
    expect(heard).toEqual(["a", "refused", "b"]);
  }
});
