import { expect, ready, visit } from "./helpers/index.ts";
import { goOffline, offlineTest as test } from "./helpers/offline.ts";

// Workers, charts and PDFs with no network are in sub-path.spec.ts.
test("after one visit, each picture on the home page opens its page with no network", async ({ page, site }) => {
  await visit(page, "/");
  await goOffline(page);
  site.close();

  const tiles = page.getByRole("main").getByRole("listitem").getByRole("heading");
  const names = await tiles.allTextContents();
  expect(names).toContain("Cards");
  await expect(page.getByRole("navigation").getByRole("link")).toHaveText(names);
  for (const name of names) {
    await tiles.getByText(name, { exact: true }).click();
    await expect(page.getByRole("banner").locator("[aria-current=page]")).toHaveText(name);
    await ready(page);
    await page.goBack();
  }
});
