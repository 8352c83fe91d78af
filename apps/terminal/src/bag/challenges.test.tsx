import { readFileSync, writeFileSync } from "node:fs";
import { readPdf } from "@fairdraw/print/read-pdf";
import { expect, test } from "vitest";
import { fairdraw, refusal, scratch } from "../../test/command.ts";
import { KEY, showScreen } from "../../test/screen.tsx";
import { ChallengesScreen } from "./challenges-screen.tsx";

test("plain lines ask, mark and score, and stop at the tenth answer", () => {
  const pennies = [35, 44, 48, 61, 65, 74, 86, 92].map((cents) => `0 0 0 ${cents}\n`).join("");
  const input = `show\n16\n0,1,0,0\n0 1 1 1\n1 0 0 0\nshow\n${pennies}unread\n`;
  const { status, lines, stderr } = fairdraw("bag challenges --seed 42", input);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: Have a try.*\nerror: Give four counts.*\n$/)]);
  expect(lines.slice(2, 10)).toEqual([
    "1. Make 16¢.",
    "That makes 10¢, which is 6¢ short.",
    "Right! You made 16¢ with 1 dime, 1 nickel and 1 penny.",
    "2. Make 19¢.",
    "That makes 25¢, which is 6¢ too much.",
    "One way is 1 dime, 1 nickel and 4 pennies.",
    "Count: 10¢, 15¢, 16¢, 17¢, 18¢, 19¢.",
    "3. Make 35¢.",
  ]);
  expect(lines.at(-1)).toBe("You solved 9 of 10, and got 8 right first time.");
});

test("the JSON and the worksheet have the same challenges, and no file is replaced", async () => {
  const args = ["bag", "challenges", "--level", "3", "--seed", "42", "--out", scratch("change.pdf")];
  const { challenges, ...sheet } = JSON.parse(fairdraw([...args, "--json"]).stdout);
  expect([sheet, challenges.length]).toEqual([{ seed: "42", level: 3 }, 10]);
  expect(challenges[4]).toEqual({
    number: 5,
    question: "A ruler costs 71¢. The customer pays $1.00. Give the change.",
    cents: 29,
    sale: { item: "ruler", price: 71, paid: 100 },
    fewest: { quarters: 1, dimes: 0, nickels: 0, pennies: 4 },
  });
  expect((await readPdf(readFileSync(scratch("change.pdf"))))[0].words).toContain("A ruler costs 71¢");
  expect(refusal(args)).toContain("--force");
});

test("on the screen, coins are put down, taken back and checked, and a finished level leads to the next", async () => {
  const screen = await showScreen(<ChallengesScreen seed="42" />);
  await screen.press("2", "3334", KEY.enter);
  expect(screen.text()).toMatch(/Make 16¢ with the fewest.*\(5¢\) \(5¢\) \(5¢\) 3.*swap for 2 nickels\?/);
  await screen.press(KEY.up, KEY.left, KEY.backspace, KEY.up, KEY.right, KEY.enter);
  expect(screen.text()).toMatch(/✓ · .*Right! 16¢ takes just 3 coins/);
  await screen.press(KEY.enter, KEY.escape);
  expect(screen.text()).toMatch(/2 of 10.*Leave, and lose your place\?/);
  await screen.press("n", "4\rs\r".repeat(9));
  expect(screen.text()).toContain("You solved 1 of 10.");
  await screen.press("n");
  expect(screen.text()).toContain("A sticker costs 7¢");
});

test("the worksheet's form knows a file that was dropped into it, quotes and all", async () => {
  writeFileSync(scratch("my class.pdf"), "");
  const screen = await showScreen(<ChallengesScreen seed="42" />);
  await screen.press("w", `'${scratch("my class.pdf")}'`, KEY.enter);
  expect(screen.text()).toMatch(/my class\.pdf: it already exists/);
});
