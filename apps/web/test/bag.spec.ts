import { alerts, button, expect, expectAccessible, test, visit } from "./helpers/index.ts";

test("the bags are filled, spent from, compared and poured, and a double tap buys once", async ({ page }) => {
  const [a, b] = ["A", "B"].map((name) => page.getByRole("region", { name: `Bag ${name}` }));
  const coins = (bag) => bag.getByRole("listitem").locator("b");
  await visit(page, "/bag/");
  await button(a, "Add a penny").click();
  await a.getByText("Add many coins").click();
  await a.getByLabel("Dimes").fill("-2");
  await button(a, "Add these coins").click();
  await expect(a.getByLabel("Dimes")).toHaveAccessibleDescription(/from 0 to 1,000,000/);
  await expect(a.getByRole("status")).toBeEmpty();
  await expect(a.getByLabel("Dimes")).toBeFocused();
  await expectAccessible(page, "bag");
  await b.getByLabel("Price").fill("41");
  await expect(b.getByLabel("Price")).toHaveAccessibleDescription(/41 is read as \$41.00/);
  await page.keyboard.press("Enter");
  await expect(alerts(page)).toHaveCount(0);
  await a.getByLabel("Nickels").fill("");
  await a.getByLabel("Dimes").fill("2");
  await page.keyboard.press("Enter");
  await expect(coins(a)).toHaveText(["5", "5", "1", "5"]);

  await b.getByLabel("Price").fill("$1.18");
  await page.keyboard.press("Enter");
  await expect(b.getByRole("status")).toHaveText("Insufficient funds - purchase denied.");
  await b.getByLabel("Price").fill(".29");
  await button(b, "Buy").dblclick();
  await expect(coins(b)).toHaveText(["3", "1", "0", "3"]);

  await button(page, "Compare the bags").click();
  await expect(page.getByText("Bag A ($1.85) IS GREATER THAN bag B ($0.88).")).toBeVisible();
  await button(page, "Pour into bag A").click();
  await expect(a.getByText("$2.73", { exact: true })).toBeVisible();
  await expect(page.getByText("GREATER THAN")).toHaveCount(0);
  await expect(button(page, "Pour into bag A")).toBeDisabled();
  await button(a, "Empty").click();
  await expect(coins(a)).toHaveText(["0", "0", "0", "0"]);
});
