import { bingoCalls, formatBall } from "@fairdraw/core/bingo";
import { alerts, button, expect, expectAccessible, replayLink, tabTo, test, typeSeed, visit } from "./helpers/index.ts";

const flashboard = (page) => page.getByRole("img", { name: /^Flashboard/ });

async function startGame(page, seed, balls) {
  await visit(page, "/bingo/");
  await typeSeed(page, seed);
  await page.getByLabel("Kind of bingo").selectOption(String(balls));
  await button(page, "New game").click();
}

test("a seed calls all 75 balls in the library's order, by keyboard, even with a board in play", async ({ page }) => {
  await startGame(page, "friday", 75);
  await button(page, "Generate a board").click();
  await tabTo(page, button(page, "Draw a ball"));
  for (const [call, ball] of bingoCalls("friday").calls.entries()) {
    await page.keyboard.press("Enter");
    await expect(page.getByRole("status")).toHaveText(formatBall(ball, 75) + (call === 74 ? ", the last ball" : ""));
    if (call === 24) await expectAccessible(page, "bingo-playing");
  }
  await page.keyboard.press("Enter");
  await expect(page.getByText("75 called, 0 left")).toBeVisible();
  await expect(button(page, "Draw a ball")).toBeDisabled();
  await expect(page.getByRole("cell", { name: /marked/ })).toHaveCount(24);
});

test("a board has 24 numbers under their letters and a free centre", async ({ page }) => {
  await visit(page, "/bingo/");
  await expectAccessible(page, "bingo-empty");
  await button(page, "Generate a board").click();
  const squares = await page.getByRole("table", { name: "Your board" }).getByRole("cell").allTextContents();
  expect(new Set(squares).size).toBe(25);
  for (const [place, square] of squares.entries()) {
    if (place === 12) expect(square).toBe("Free");
    else expect(Math.floor((Number(square) - 1) / 15)).toBe(place % 5);
  }
});

test("ending a game asks first, and its link lights the same balls", async ({ page }) => {
  await startGame(page, "friday", 90);
  for (let call = 0; call < 12; call++) await button(page, "Draw a ball").click();
  await button(page, "End the game").click();
  await expect(button(page, "Cancel")).toBeFocused();
  await expectAccessible(page, "bingo-ending");
  await page.keyboard.press("Escape");
  await expect(button(page, "Draw a ball")).toBeEnabled();
  await button(page, "End the game").click();
  await button(page, "End it").click();

  await visit(page, await replayLink(page));
  const called = bingoCalls("friday", { balls: 90 }).calls.slice(0, 12);
  await expect(flashboard(page)).toHaveAccessibleName(
    `Flashboard. Called: ${called.sort((a, b) => a - b).join(", ")}.`,
  );
  await expectAccessible(page, "bingo-ninety");
});

test("a link with more calls than balls gets a message", async ({ page }) => {
  await visit(page, "/bingo/#seed=friday&balls=75&calls=76&v=1");
  await expect(alerts(page)).toContainText("from 0 to 75");
  await expect(flashboard(page)).toHaveAccessibleName("Flashboard. Called: none yet.");
});
