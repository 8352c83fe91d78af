import { alerts, button, expect, expectAccessible, ready, replayLink, test, typeSeed, visit } from "./helpers/index.ts";

const commentary = (page) => page.getByRole("status").first();
const landed = (page) => page.getByRole("list", { name: "Tossed in this round" }).getByRole("listitem");
const linkTo = (size, rounds) => `heads/#seed=piggy&capacity=${size}&initial=${size}&rounds=${rounds}&v=1`;

test("a game is set up, played by keyboard and shared by its link", async ({ page, context }) => {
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

  await expectAccessible(page, "heads-game");

  await button(page, "Game over").press("Enter");
  await expect(commentary(page)).toContainText("The computer wins.");
  await button(page, "Play again").click();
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

test("a link pasted over a damaged one opens, and a large game runs to its end", async ({ page }) => {
  await visit(page, linkTo(10, 1001));
  await expect(alerts(page)).toContainText("from 1 to 1,000");
  await page.goto(linkTo(10_000, 8));
  await button(page, "Whole round").click();
  await expect(alerts(page)).toHaveCount(0);
  await page.reload();
  await expect(landed(page).filter({ has: page.locator("svg text") }), "either side shows a value").toHaveCount(24);
  await button(page, "Skip to the result").click();
  await expect(button(page, "Play again")).toBeVisible();
});

test("a class votes, watches a game and sees the chart grow, on one screen, across a reload and by its link", async ({
  page,
}) => {
  const row = (name) => page.getByRole("row", { name });
  async function expectToFitProjectors() {
    for (const [width, height] of [
      [1920, 1080],
      [1024, 768],
      [1024, 650],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => page.getByRole("main").evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);
    }
  }

  await visit(page, "/heads/");
  await page.getByRole("link", { name: "Heads lesson" }).click();
  await page.getByLabel("One team").fill("<b>Owls");
  await page.getByLabel("The other team").fill("<B>OWLS ");
  await typeSeed(page, "class");
  await page.reload();
  await button(page, "Start the lesson").click();
  await expect(alerts(page)).toContainText("Both teams are called");
  await expectAccessible(page, "lesson-setup");
  await page.getByLabel("The other team").fill("Mrs Patterson's Penguins");
  await page.keyboard.press("Enter");

  await button(page, "How many heads").click();
  await page.getByLabel("Votes for 12–14 heads").focus();
  await page.keyboard.type("6\n1o\n");
  await button(page, "Watch a game").click();
  await expect(commentary(page)).toContainText('not "1o"');
  await expect(page.getByLabel("Votes for 15–17 heads")).toBeFocused();
  await page.keyboard.type("10");
  await page.keyboard.press("ArrowUp");
  await button(page, "One more for 18–20 heads").click({ clickCount: 3 });
  await expect(page.getByRole("main")).not.toContainText("%");
  await expectToFitProjectors();
  await expectAccessible(page, "lesson-votes");

  await button(page, "Watch a game").click();
  await button(page, "Whole round").click();
  await page.reload();
  await expect(commentary(page)).toContainText("5 for <b>Owls, 0 for Mrs Patterson's Penguins.");
  await button(page, "Skip to the result").click();
  await expectToFitProjectors();
  await button(page, "See the chart").click();
  await expect(row("21–23 heads")).toHaveText("21–23 heads0% 0100% 15.2%");
  await button(page, "+100 games").click();
  await expect(commentary(page)).toContainText(/chose 15–17 heads: right in \d+ of 101 games/);
  await expectToFitProjectors();
  await expectAccessible(page, "lesson-chart");

  const chart = await page.getByRole("table").textContent();
  await button(page, "Full screen").click();
  await expect(button(page, "Full screen")).toBeHidden();
  await button(page, "More").click();
  const link = await replayLink(page);
  await button(page, "Close").click();
  await button(page, "New prediction").click();
  await button(page, "Clear the chart").click();
  await expect(page.getByRole("heading", { name: "How many will land heads?" })).toBeFocused();
  await expect(page.getByRole("columnheader", { name: "0 votes" })).toBeVisible();
  await page.goto(link);
  await expect(page.getByRole("table")).toHaveText(chart);

  await button(page, "More").click();
  await button(page, "Other teams or settings").click();
  await expect(page.getByLabel("One team")).toHaveValue("<b>Owls");
  await button(page, "Back to the lesson").click();
  await expect(page.getByRole("table")).toHaveText(chart);
});
