import { readdirSync, readFileSync } from "node:fs";
import { button, expect, expectAccessible, ready, tabTo, test, visit } from "./helpers/index.ts";

const OUT = new URL("../out/", import.meta.url);

/** A text that survives minifying, from each piece of heavy code. */
const HEAVY_CODE = {
  PDF: "FlateDecode",
  charts: "plot-d6a7b5",
  poker: "3473184",
  lists: "Winter party",
  "list editor": "Ready-made lists",
  "live rooms": "/files/",
};

/** The paths of the scripts that a page has loaded. */
async function scriptsOf(page) {
  await page.waitForLoadState("networkidle");
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
  return loaded.flatMap((name) => (name.endsWith(".js") ? `.${new URL(name).pathname}` : [])).sort();
}

/** Which heavy code is in these files of the built site. */
function heavyIn(files) {
  const code = files.map((file) => readFileSync(new URL(file, OUT), "utf8")).join();
  return Object.keys(HEAVY_CODE).filter((name) => code.includes(HEAVY_CODE[name]));
}

test("on a phone the menu opens, closes and leads on by keyboard, and the first Tab offers to skip it", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, "/");
  const cards = page.getByRole("navigation").getByRole("link", { name: "Play and study cards" });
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
  await ready(page);

  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to the content" })).toBeInViewport();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("main").locator(":focus")).toHaveCount(1);
  await expect(page.getByText("This link cannot be opened")).toHaveCount(0);
});

test("bingo loads the list's editor only once a list is chosen", async ({ page }) => {
  const listCode = async () => heavyIn(await scriptsOf(page)).filter((name) => name.startsWith("list"));
  await visit(page, "/bingo/");
  await button(page, "Start calling").waitFor();
  expect(await listCode()).toEqual([]);
  await page.getByLabel("Your own list").check();
  await button(page, "Ready-made lists").waitFor();
  expect(await listCode()).toEqual(["lists", "list editor"]);
});

test("an unknown address says so and leads home, which comes whole and loads no more script", async ({
  page,
  problems,
}) => {
  const response = await page.goto("no/such/page/");
  await ready(page);
  expect(response?.status()).toBe(404);
  expect(problems.splice(0)).toEqual([expect.stringContaining("no/such/page")]);
  const bare = await scriptsOf(page);
  await expectAccessible(page, "not-found");

  await page.getByRole("link", { name: "Go to the home page" }).click();
  await expect(page).toHaveTitle("Fairdraw");
  await ready(page);
  expect(bare).not.toEqual([]);
  expect(await scriptsOf(page)).toEqual(bare);
  expect([heavyIn(bare), page.workers()]).toEqual([[], []]);
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
  const fonts = loaded.filter((name) => /\.(woff2?|[ot]tf)$/.test(name));
  expect(fonts).toEqual([expect.stringContaining("atkinson")]);
  const built = readdirSync(OUT, { recursive: true }).filter((file) => file.endsWith(".js"));
  expect(heavyIn(built)).toEqual(Object.keys(HEAVY_CODE));
  expect(await (await page.request.get("")).text()).toContain("<h2>Teach with coins</h2>");
  await expectAccessible(page, "home");
});
