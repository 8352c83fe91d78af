import { expect, test } from "vitest";
import { startFairdraw } from "../../test/command.ts";

const AS_IN_A_TERMINAL = `
  Object.assign(process.stdin, { isTTY: true, setRawMode() {} });
  Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });`;

test.each([
  ["", "Count Heads"],
  ["bingo", "Bingo"],
])("in a terminal the built command %j opens its screen, and q leaves it", async (args, title) => {
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(AS_IN_A_TERMINAL)}`;
  const { child, nextLine, ended } = startFairdraw(args, { env: { ...process.env, TERM: "xterm", NODE_OPTIONS } });
  let line = "";
  while (line !== undefined && !line.includes(title)) line = await nextLine();
  child.stdin.write("q");
  expect([line, (await ended).status]).toEqual([expect.stringContaining(title), 0]);
});
