import { expect, test } from "vitest";
import { KEY, showScreen } from "../../test/screen.tsx";
import { BagScreen } from "./bag-screen.tsx";

const counts = (screen) => [...screen.frame().matchAll(/(?:quarters|dimes|nickels|pennies) [●… ]*([\d,]+)/g)];
const bagA = (screen) => counts(screen).flatMap(([, count], place) => (place % 2 === 0 ? count : []));

test("buying leaves the fewest coins, and a price that is too high changes nothing", async () => {
  const screen = await showScreen(<BagScreen />);
  await screen.press("a5\t4\t3\t2\r", "b$5\r");
  expect(screen.text()).toContain("Insufficient funds - purchase denied.");
  expect(bagA(screen)).toEqual(["5", "4", "3", "2"]);
  await screen.press("b 0,50 \r");
  expect(bagA(screen)).toEqual(["5", "0", "1", "2"]);
});

test("the bags are compared, and one is poured into the other", async () => {
  const screen = await showScreen(<BagScreen />);
  await screen.press("1", KEY.right, "223c");
  expect(screen.text()).toContain("Bag B ($0.25) IS EQUAL TO bag A ($0.25).");
  await screen.press("p");
  expect(screen.text()).toMatch(/Bag A \$0\.50.*Bag B \$0\.00/);
});

test("a bad count is explained and stays to be mended, and nothing is added until then", async () => {
  const screen = await showScreen(<BagScreen />);
  await screen.press("a1\t-2\r");
  expect(screen.text()).toMatch(/Bag A \$0\.00.*\[-2.*✗ The number of dimes must be a whole number from 0/);
  await screen.press(KEY.left, KEY.backspace, KEY.enter);
  expect(bagA(screen)).toEqual(["1", "2", "0", "0"]);
});

test("the longest mistakes and the fullest bags fit", async () => {
  const screen = await showScreen(<BagScreen />);
  await screen.press("a1000000\t1000000\t1000000\t1000000\r", "a", "x".repeat(5000), KEY.enter);
  expect(screen.text()).toMatch(/\$410,000\.00.*✗/);
  await screen.press(KEY.escape, "b", KEY.enter);
  expect(screen.text()).toContain("No amount was given");
});

test("coins are lost only after a question, and old news goes", async () => {
  const screen = await showScreen(<BagScreen />);
  await screen.press("1", KEY.escape);
  expect(screen.text()).toContain("Leave, and lose these coins?");
  await screen.press(KEY.escape);
  expect(screen.text()).not.toContain("Added");
  await screen.press("q");
  expect(screen.text()).toContain("Quit, and lose these coins?");
  await screen.press("n", "b");
  expect(screen.text()).toContain("a bare 41 is $41");
  await screen.press(KEY.escape, "e", "y");
  expect(screen.text()).toMatch(/Bag A \$0\.00.*Took \$0\.25 out of bag A/);
});
