import { alerts, button, expect, expectAccessible, ready, replayLink, test, typeSeed, visit } from "./helpers/index.ts";

const commentary = (page) => page.getByRole("status").first();
const landed = (page) => page.getByRole("list", { name: "Tossed in this round" }).getByRole("listitem");
const linkTo = (size, rounds) => `heads/#seed=piggy&capacity=${size}&initial=${size}&rounds=${rounds}&v=1`;

test("a game is set up, played by keyboard, shared by its link and followed by a lesson", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, "/heads/");
  await page.getByLabel("Pieces").fill("9");
  await page.getByLabel("Rounds").fill("3");
  await expect(page.getByText("has an extra turn")).toBeVisible();
  await typeSeed(page, "x".repeat(1001));
  await page.getByText("Options").click();
  await button(page, "Start the game").click();
  await expect(page.getByLabel("Seed")).toBeFocused();
  await expect(alerts(page)).toContainText("at most 1,000 characters");
  await expectAccessible(page, "heads-setup");

  await page.getByLabel("Rounds").fill("2");
  await typeSeed(page, "piggy");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("list", { name: "Exact chances" })).toHaveText(
    "You win 41.2%Tie 17.6%Computer wins 41.2%",
  );
  for (const action of ["Fill the bank", "Shake it", "Empty it", "Next round", "Fill the bank", "Shake it"]) {
    await expect(button(page, action)).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await page.reload();
  // The second click must not start another game.
  await button(page, "Empty it").dblclick();
  await expect(commentary(page)).toHaveText("The computer wins. You have 5 heads, and the computer has 6.");

  await button(page, "Copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    "#seed=piggy&capacity=10&initial=9&rounds=2",
  );
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await button(page, "Copy").click();
  await expect(page.getByLabel("Link that replays")).toBeFocused();

  await button(page, "100 more games").click();
  await expect(page.getByRole("status").last()).toContainText("After 100 games,");
  await expect(page.getByRole("img", { name: "The share of each" }).locator("[aria-label=line]")).toHaveCount(3);
  await page.getByText("The figures as a table").click();
  await expect(page.getByRole("row", { name: "Exact" })).toHaveText("Exact41.2%41.2%17.6%");
  await expectAccessible(page, "heads-game");

  await button(page, "Game over").press("Enter");
  await expect(commentary(page)).toContainText("The computer wins.");
  await button(page, "Play again").click();
  await expect(page.getByRole("img", { name: "The share of each" })).toBeVisible();
  await button(page, "Skip to the result").click();
  expect(await replayLink(page)).toMatch(/#seed=[0-9a-f]{64}&/);
  await button(page, "Change the settings").click();
  await expect(page.getByLabel("Capacity")).toBeFocused();
  await expect(page.getByLabel("Pieces")).toHaveValue("9");
  await page.reload();
  await ready(page);
  await expect(button(page, "Start the game")).toBeVisible();
});

test("with motion, pieces come one by one, and can be hurried", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install({ time: 0 });
  await visit(page, linkTo(3, 2));
  await page.clock.pauseAt(3_600_000);
  await button(page, "Fill the bank").click();
  for (const held of [1, 2, 3]) {
    await expect(page.getByText(`${held} of 3 pieces`)).toBeVisible();
    await page.clock.runFor(320);
  }
  for (const action of ["Shake it", "Empty it"]) await button(page, action).click();
  await expect(landed(page)).toHaveCount(1);
  await button(page, "All at once").click();
  await expect(landed(page)).toHaveCount(3);
});

test("a link pasted over a damaged one opens, a large game runs to its end, and a lesson is cancelled", async ({
  page,
}) => {
  await visit(page, linkTo(10, 1001));
  await expect(alerts(page)).toContainText("from 1 to 1,000");
  await page.goto(linkTo(10_000, 8));
  await button(page, "Whole round").click();
  await expect(alerts(page)).toHaveCount(0);
  await page.reload();
  await expect(landed(page).filter({ has: page.locator("svg text") }), "either side shows a value").toHaveCount(24);
  await button(page, "Skip to the result").click();
  await expect(button(page, "Play again")).toBeVisible();

  await button(page, "10,000 more games").click();
  await expect(page.getByText(/^Playing games: \d+ of 10,000/)).toBeVisible();
  await button(page, "Cancel").click();
  const reading = await page.getByText(/^After \d+ games?,/).textContent();
  await button(page, "1 more game").click();
  await expect(page.getByRole("status").last()).toContainText(`After ${Number(/\d+/.exec(reading)) + 1} games`);
});
