import { alerts, button, expect, expectAccessible, ready, visit } from "./helpers/index.ts";
import { goOffline, offlineTest as test } from "./helpers/offline.ts";

// Workers, charts and PDFs with no network are in sub-path.spec.ts.
test("after one visit, each picture on the home page opens its page with no network", async ({
  page,
  site,
  problems,
}) => {
  await visit(page, "/");
  await goOffline(page);
  site.close();

  const tiles = page.getByRole("main").getByRole("listitem").getByRole("heading");
  const names = await tiles.allTextContents();
  expect(names).toContain("Draw a raffle");
  await expect(page.getByRole("navigation").getByRole("link")).toHaveText(names);
  for (const name of names) {
    await tiles.getByText(name, { exact: true }).click();
    await expect(page).toHaveTitle(/ · Fairdraw$/);
    await ready(page);
    await page.goBack();
  }
  await page.getByRole("link", { name: /in the lab$/ }).click();
  await expect(page.getByRole("banner").locator("[aria-current=page]")).toHaveText("Check a draw");
  await page.goBack();
  await page.getByRole("link", { name: "Join a game" }).click();
  await expect(page.getByText("No server for live rooms answers")).toBeVisible();
  expect(problems.splice(0)).toEqual([expect.stringContaining("api/live")]);
  await visit(page, "/bingo?from=poster");
  await expect(button(page, "Start calling")).toBeVisible();
});

test("an update is offered, and waits for the visitor and for a game in another tab", async ({ page, context }) => {
  const version = () => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL);
  const game = await context.newPage();
  await visit(game, "/bingo/");
  await button(game, "Start calling").click();
  await game.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await visit(page, "/");
  await expect(button(page, "Update now")).toHaveCount(0);

  // To a browser, a worker at another address is a new version.
  await page.evaluate(() => navigator.serviceWorker.register("/service-worker.js?newer").then(() => {}));
  await button(page, "Update now").press("Enter");
  await expect(alerts(page)).toContainText("Close Fairdraw’s other tabs");
  await expect(button(game, "Update now")).toHaveCount(0);
  expect(await version()).not.toContain("newer");

  await game.close();
  await expectAccessible(page, "update");
  await Promise.all([page.waitForEvent("load"), button(page, "Update now").press("Enter")]);
  expect(await version()).toContain("newer");
});
