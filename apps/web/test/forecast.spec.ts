import { checkEveningSettings, type EveningChoices } from "@fairdraw/core/bingo/evening";
import { eveningFragment } from "@fairdraw/core/records";
import type { Page } from "@playwright/test";
import { alerts, expect, expectAccessible, test, visit } from "./helpers/index.ts";

async function openForecast(page: Page, choices: EveningChoices) {
  await visit(page, `/bingo/${eveningFragment(checkEveningSettings(choices))}`);
  await page.getByText("How long will it take?").click();
}

test("with no cards listed, the host types how many, and sees each game and the sum", async ({ page }) => {
  await openForecast(page, { games: ["line", "coverall"].map((pattern) => ({ stages: [{ pattern }] })) });
  const cards = page.getByLabel("Cards you expect in each game");
  await cards.fill("50");
  await expect(page.getByText("2 games on 50 cards: about 11 minutes of calling")).toBeVisible();
  await expect(page.getByText("Half of games end by call 19")).toBeVisible();
  await page.getByText("The figures as a table").click();
  await expect(page.getByRole("row", { name: "20 66.4%" })).toBeVisible();
  await page.getByLabel("Game in the chart").selectOption("2. Coverall");
  await expect(page.getByRole("row", { name: "Coverall 64.9 8.7 19.7%" })).toBeVisible();

  await cards.fill("100001");
  await expect(alerts(page)).toContainText("from 1 to 100,000");
  await expect(page.getByText("2 games on")).toBeHidden();
});

test("a 90-ball room is forecast from its books in play, with a curve for each stage and the error", async ({
  page,
}) => {
  await openForecast(page, { balls: 90, set: "FALL26", cards: "1-100", bookPages: 5 });
  await expect(page.getByText("1 game on 600 tickets")).toBeVisible();
  await expect(page.getByLabel("you expect in each game")).toBeHidden();
  await expect(page.getByText("Simulated: 10,000 games, good to ±1.0 points")).toBeVisible();
  await expect(page.locator("figure [aria-label=line] path")).toHaveCount(3);
  await expectAccessible(page, "forecast-90");
});
