// Links and browser storage that the first release made still open.
import { button, expect, test, visit } from "./helpers/index.ts";
import { loadStorage, release1 } from "./helpers/storage.ts";

test("the links of every game show what they did", async ({ page }) => {
  for (const { path, shows } of release1("links").pages) {
    await visit(page, path);
    if (path.startsWith("heads/")) await button(page, "Skip to the result").click();
    await expect(page.getByRole("main"), path).toContainText(shows);
  }
});

test("a phone's marks and pages, and the cash sheets, are as they were left", async ({ page, context }) => {
  await loadStorage(context, release1("browser-storage"));
  const [cards, book] = release1("links").card.map(({ link }) => `card/${new URL(link).hash}`);
  const marks = page.getByRole("button", { pressed: true });
  await visit(page, cards);
  await expect(marks).toHaveText(["11", "24", "22"]);

  await visit(page, book);
  await button(page, "Bring them back").click();
  await expect(marks).toHaveText(["33", "1"]);
  await button(page, "Back").click();
  await expect(marks).toHaveText(["68"]);

  await visit(page, "cash/");
  const total = page.getByRole("status").filter({ hasText: "Total" });
  await expect(total).toHaveText("Total £47.50");
  await expect(page.getByText("The box is exactly right. It should hold £47.50.").first()).toBeVisible();
  await page.getByLabel("Currency").selectOption("USD");
  await expect(total).toHaveText("Total $62.00");
});
