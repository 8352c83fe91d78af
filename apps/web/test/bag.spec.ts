import { alerts, button, expect, expectAccessible, tabTo, test, visit } from "./helpers/index.ts";

const bag = (page, name) => page.getByRole("region", { name: `Bag ${name}` });

async function expectCoins(page, name, total, counts) {
  await expect(bag(page, name).getByText(total, { exact: true })).toBeVisible();
  await expect(bag(page, name).getByRole("listitem").locator("b")).toHaveText(counts.map(String));
}

async function buy(page, name, price) {
  await bag(page, name).getByLabel("Price").fill(price);
  await button(bag(page, name), "Buy").click();
}

test.beforeEach(({ page }) => visit(page, "/bag/"));

test("coins are added as they are, one or many at a time", async ({ page }) => {
  await expectCoins(page, "A", "$1.64", [5, 3, 1, 4]);
  await expectAccessible(page, "bag-start");
  await button(bag(page, "A"), "Add a penny").click();
  await expectCoins(page, "A", "$1.65", [5, 3, 1, 5]);
  await bag(page, "A").getByText("Add many coins").click();
  await bag(page, "A").getByLabel("Dimes").fill(" 1,000,000 ");
  await button(bag(page, "A"), "Add these coins").click();
  await expectCoins(page, "A", "$100,001.65", [5, "1,000,003", 1, 5]);

  await bag(page, "A").getByLabel("Nickels").fill("-2");
  await button(bag(page, "A"), "Add these coins").click();
  await expect(bag(page, "A").getByLabel("Nickels")).toHaveAccessibleDescription(/from 0 to 1,000,000/);
  await expectCoins(page, "A", "$100,001.65", [5, "1,000,003", 1, 5]);
  await expectAccessible(page, "bag-many");
});

test("a double tap buys once", async ({ page }) => {
  await bag(page, "A").getByLabel("Price").fill(".5");
  await button(bag(page, "A"), "Buy").dblclick();
  await expectCoins(page, "A", "$1.14", [4, 1, 0, 4]);
});

test("pouring moves every coin and leaves the bag empty", async ({ page }) => {
  await button(page, "Pour into bag A").click();
  await expectCoins(page, "A", "$2.81", [6, 9, 5, 16]);
  await expectCoins(page, "B", "$0.00", [0, 0, 0, 0]);
  await expect(button(page, "Pour into bag A")).toBeDisabled();
  await expectAccessible(page, "bag-poured");
});

test("bags are compared by value, and a comparison goes once it is out of date", async ({ page }) => {
  await button(page, "Compare the bags").click();
  await expect(page.getByText("Bag A ($1.64) is greater than bag B ($1.17).")).toBeVisible();
  await buy(page, "A", "47¢");
  await expect(page.getByText("is greater than")).toHaveCount(0);
  await button(page, "Compare the bags").click();
  await expect(page.getByText("Bag A ($1.17) is equal to bag B ($1.17).")).toBeVisible();
  await buy(page, "A", "0,01");
  await button(page, "Compare the bags").click();
  await expect(page.getByText("Bag A ($1.16) is less than bag B ($1.17).")).toBeVisible();
});

test("a purchase by keyboard leaves the fewest coins", async ({ page }) => {
  await tabTo(page, bag(page, "B").getByLabel("Price"));
  await page.keyboard.type("$0.29");
  await page.keyboard.press("Enter");
  await expectCoins(page, "B", "$0.88", [3, 1, 0, 3]);
  await expect(bag(page, "B").getByRole("status")).toHaveText(
    "Paid $0.29. That leaves 3 quarters, 1 dime and 3 pennies.",
  );
});

test("a price that is bad or too high is explained, and changes nothing", async ({ page }) => {
  for (const [typed, message] of [
    ["1.18", "Insufficient funds - purchase denied. Bag B holds $1.17."],
    ["abc", "is not an amount"],
    ["-5", "is negative"],
    ["1.005", "fraction of a cent"],
    ["€1", "not written in US dollars"],
    ["", "No amount was given"],
  ]) {
    await buy(page, "B", typed);
    await expect(alerts(page)).toContainText(message);
    await expect(bag(page, "B").getByLabel("Price")).toHaveValue(typed);
  }
  await expectCoins(page, "B", "$1.17", [1, 6, 4, 12]);
});
