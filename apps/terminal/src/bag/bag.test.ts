import { expect, test } from "vitest";
import { fairdraw } from "../../test/command.ts";

test("two bags are filled, compared, poured and spent from", () => {
  const { status, lines } = fairdraw("bag", "add 1 2 3 4\n\nADD b 2, 0, 0, 0\ncompare\npour B a\nbuy 5\nbuy a 41c\n");
  expect(status).toBe(0);
  expect(lines.slice(4)).toEqual([
    "Bag A ($0.64) IS GREATER THAN bag B ($0.50).",
    "Poured $0.50 from bag B into bag A.",
    "Bag A: quarters = 3, dimes = 2, nickels = 3, pennies = 4, value = 114",
    "Bag B: quarters = 0, dimes = 0, nickels = 0, pennies = 0, value = 0",
    "Insufficient funds - purchase denied.",
    "Bag A: quarters = 3, dimes = 2, nickels = 3, pennies = 4, value = 114",
    "Paid $0.41. Bag A keeps $0.73 in the fewest coins.",
    "Bag A: quarters = 2, dimes = 2, nickels = 0, pennies = 3, value = 73",
  ]);
});

test("a bare price gets a hint, and a bag is emptied", () => {
  const { status, lines, stderr } = fairdraw("bag", "add b 2 0 0 0\nbuy b 41\nempty b\nshow\n");
  expect([status, stderr]).toEqual([0, "41 is read as $41.00. For cents, write 41c.\n"]);
  expect(lines.at(-1)).toBe("Bag B: quarters = 0, dimes = 0, nickels = 0, pennies = 0, value = 0");
});

test.each([
  ["add 1 2", "Give four counts"],
  ["buy", "No amount"],
  ["pour c", "Use A or B"],
  ["show all", "Nothing may follow show"],
  ["steal\u001b[2J", '"steal\\u001b[2j" is not a command. Use add, buy'],
])("%j is explained, changes nothing, and makes a script exit 2", (line, message) => {
  const { status, lines, stderr } = fairdraw("bag", `add 1 0 0 0\n${line}\nshow\n`);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(lines.at(-2)).toContain("value = 25");
});

test("help lists the commands, and quit leaves", () => {
  const names = fairdraw("bag", "help\nquit\nshow\n").lines.map((line) => line.split(" ")[0]);
  expect(names).toEqual(["add", "buy", "compare", "pour", "empty", "show", "help", "quit"]);
});
