import { button, expect, ready, visit } from "./helpers/index.ts";
import { goOffline, offlineTest as test } from "./helpers/offline.ts";

test("after one visit every page opens with no network, and workers and charts load", async ({ page, site }) => {
  await visit(page, "/");
  await goOffline(page);
  site.close();

  const links = page.getByRole("navigation").getByRole("link");
  for (const name of await links.allTextContents()) {
    await links.getByText(name, { exact: true }).click();
    await expect(page.getByRole("banner").locator("[aria-current=page]")).toHaveText(name);
    await ready(page);
  }
  await visit(page, "/heads/#seed=piggy&capacity=10&initial=9&rounds=2&v=1");
  await button(page, "100 more games").click();
  await expect(page.getByRole("img", { name: "The share of each outcome" }).locator("svg")).toBeVisible();
  await expect(page.getByRole("status").last()).toContainText("After 100 games");
});
