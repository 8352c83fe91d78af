import { expect, test, vi } from "vitest";
import { KEY, showScreen } from "../../test/screen.tsx";
import { CashScreen } from "./cash-screen.tsx";

const { enter, escape: esc, tab, down, backspace } = KEY;
const THREE_DIMES_THREE_QUARTERS = [down, down, "3", enter, "3"];

test("the total follows each digit, and the float is parted from the deposit", async () => {
  const screen = await showScreen(<CashScreen />);
  await screen.press(...THREE_DIMES_THREE_QUARTERS, "0");
  await screen.sees(/Total +\$7\.80/);
  await screen.press(backspace, "f", "0,30", tab, tab, "2", tab, "38c", enter);
  await screen.sees("The box is short: $0.01 is missing.");
  await screen.sees("Keep $0.30: 3 × 10¢");
  await screen.sees("Bank $0.75: 3 × 25¢");
  await screen.press("f", tab, tab, tab, tab, "1c", enter);
  await screen.sees("It should hold $1.05.");
  await screen.sees("The box is exactly right.");
});

test("a mistyped amount is explained and kept, and a payment follows the count", async () => {
  const screen = await showScreen(<CashScreen />);
  await screen.press(...THREE_DIMES_THREE_QUARTERS, "p", "0.805", enter);
  await screen.sees(/\[0\.805.*\n.*✗/);
  await screen.press(backspace, enter);
  await screen.sees("$0.80 as 2 × 25¢, 3 × 10¢");
  await screen.press(backspace);
  await screen.sees("The box cannot make $0.80");
});

test("a prize is shared, in pieces once the box is counted", async () => {
  const screen = await showScreen(<CashScreen />);
  await screen.press("s", "0.70", enter);
  await screen.sees("Count the box to see the pieces");
  await screen.press(down, down, "3");
  await screen.sees("No way was found");
  await screen.press(down, "3");
  await screen.sees("$0.35 as 1 × 25¢, 1 × 10¢");
});

test("each currency keeps its own count, and leaving asks first", async () => {
  const screen = await showScreen(<CashScreen />);
  await screen.press("7", "c", "gbp", enter, "5");
  await screen.sees(/Total +£0\.05/);
  await screen.press("c", "usd", enter);
  await screen.press(esc);
  await screen.sees("Leave, and lose this count?");
  await screen.press("n", "q");
  await screen.sees("Quit, and lose this count?");
  await screen.press("n");
  await screen.sees(/Total +\$0\.07/);
});

test("a sheet that was cleared is left without a question", async () => {
  const onBack = vi.fn();
  const screen = await showScreen(<CashScreen onBack={onBack} />);
  await screen.press("7", "n", "y", esc);
  expect(onBack).toHaveBeenCalledOnce();
});

test("the winners' pieces are not banked, and one who cannot be paid is marked", async () => {
  const prizes = [7, 50].map((cents) => ({ who: "Ann", cents }));
  const screen = await showScreen(<CashScreen prizes={prizes} />);
  await screen.press(...THREE_DIMES_THREE_QUARTERS);
  expect(screen.text()).toMatch(/\$0\.07 No pieces are left.*\$0\.50 as 2/);
  await screen.press("f", "0.30", enter);
  expect(screen.text()).toMatch(/Set \$0\.50 aside.*Keep \$0\.30.*Bank \$0\.25.*\$0\.07/);
});

test("an evening's prizes are listed as text, a page at a time", async () => {
  const prizes = [1, 2, 3, 4].map((game) => ({ who: `Game ${game}: \u001b[2J`, cents: 100 * game }));
  const screen = await showScreen(<CashScreen currency="EUR" prizes={prizes} />);
  await screen.sees("Game 1: \\u001b[2J");
  await screen.press("1000", KEY.right);
  await screen.sees("€4.00 as 400 × 1¢");
});

test("the fullest box fits the screen, and a count past the limit is explained", async () => {
  const screen = await showScreen(<CashScreen currency="EUR" />);
  await screen.press(`1000000${enter}`.repeat(15), "f", "999999.99", tab, "1000000", enter);
  await screen.sees("€888,880,000.00");
  await screen.press(backspace, "1");
  expect(screen.frame()).toContain("✗ The number of 1¢ pieces must be");
});

test("a currency is found by name, and its pieces are entered and shared unequally", async () => {
  const screen = await showScreen(<CashScreen />);
  await screen.press("c", "baht", enter);
  await screen.sees("THB");
  await screen.press(...Array(4).fill(backspace), "thb", enter);
  await screen.sees("does not know the coins");
  await screen.press("d", "1 20", enter, "40", enter, "3", "s", "100", tab, tab, "1,2,4", enter);
  await screen.sees("฿29.00 as 1 × ฿20, 9 × ฿1");
});

test("an evening's accounts fill the box in, and what is still owed is set aside", async () => {
  const box = { float: 10, expected: 500, paid: 400 };
  const screen = await showScreen(<CashScreen currency="JPY" box={box} prizes={[{ who: "Ann", cents: 100 }]} />);
  await screen.press(down, down, "11", esc);
  expect(screen.text()).toMatch(/exactly right.*Set ¥100 aside.*Keep ¥10/);
});
