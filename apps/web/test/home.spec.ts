import { readdirSync, readFileSync } from "node:fs";
import { button, expect, expectAccessible, ready, tabTo, test, visit } from "./helpers/index.ts";

/** A text that survives minifying, from each piece of heavy code. */
const HEAVY_CODE = { PDF: "FlateDecode", charts: "plot-d6a7b5", poker: "3473184" };

/** The addresses of the scripts that a page loads. */
async function scriptsOf(page, path) {
  await visit(page, path);
  await page.waitForLoadState("networkidle");
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
  return loaded.filter((name) => name.endsWith(".js")).sort();
}

test("each picture on the home page opens its page, which the header then marks", async ({ page }) => {
  await visit(page, "/");
  await expectAccessible(page, "home");
  const tiles = page.getByRole("main").getByRole("listitem").getByRole("heading");
  const names = await tiles.allTextContents();
  expect(names).toContain("Cards");
  await expect(page.getByRole("navigation").getByRole("link")).toHaveText(names);
  for (const name of names) {
    await visit(page, "/");
    await tiles.getByText(name, { exact: true }).click();
    await expect(page.getByRole("banner").locator("[aria-current=page]")).toHaveText(name);
  }
});

test("on a phone the menu opens, closes and leads on by keyboard", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, "/");
  const cards = page.getByRole("navigation").getByRole("link", { name: "Cards", exact: true });
  await expect(cards).toBeHidden();
  await tabTo(page, button(page, "Menu"));
  await page.keyboard.press("Enter");
  await expect(cards).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(cards).toBeHidden();
  await page.keyboard.press("Enter");
  await tabTo(page, cards);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/\/poker\/$/);
});

test("the first Tab offers to skip the header, and that is not taken for a damaged link", async ({ page }) => {
  await visit(page, "/poker/");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to the content" })).toBeInViewport();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("main").locator(":focus")).toHaveCount(1);
  await expect(page.getByText("This link cannot be opened")).toHaveCount(0);
});

test("an unknown address says so and leads home", async ({ page, problems }) => {
  const response = await page.goto("no/such/page/");
  await ready(page);
  expect(response?.status()).toBe(404);
  expect(problems.splice(0)).toEqual([expect.stringContaining("no/such/page")]);
  await expectAccessible(page, "not-found");
  await page.getByRole("link", { name: "See all the games" }).click();
  await expect(page).toHaveTitle("Fairdraw");
});

test("the home page comes whole from the server, and loads no more script than the bare 404 page", async ({
  page,
  problems,
}) => {
  const onHome = await scriptsOf(page, "/");
  expect(onHome).not.toEqual([]);
  expect(onHome).toEqual(await scriptsOf(page, "/no/such/page/"));
  expect(problems.splice(0)).toEqual([expect.stringContaining("no/such/page")]);
  expect(await (await page.request.get("")).text()).toContain("<h2>Count Heads</h2>");
});

test("the home page loads no PDF, chart or poker code, and starts no worker", async ({ page }) => {
  const out = new URL("../out/", import.meta.url);
  const heavyIn = (files) => {
    const code = files.map((file) => readFileSync(new URL(file, out), "utf8")).join();
    return Object.keys(HEAVY_CODE).filter((name) => code.includes(HEAVY_CODE[name]));
  };
  const built = readdirSync(out, { recursive: true }).filter((file) => file.endsWith(".js"));
  expect(heavyIn(built)).toEqual(Object.keys(HEAVY_CODE));
  const loaded = await scriptsOf(page, "/");
  expect(heavyIn(loaded.map((address) => `.${new URL(address).pathname}`))).toEqual([]);
  expect(page.workers()).toEqual([]);
});
