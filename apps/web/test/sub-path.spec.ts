import { execFile } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { readPdf } from "@fairdraw/print/read-pdf";
import { test as base, button, expect, ready, replayLink, visit } from "./helpers/index.ts";
import { goOffline } from "./helpers/offline.ts";
import { serve } from "./helpers/serve.ts";

const WEB = fileURLToPath(new URL("..", import.meta.url));
const OUT = ".reports/sub-path";
const BASE_PATH = "/club/fairdraw";

const test = base.extend({
  built: [
    async ({ browserName: _ }, use) => {
      const env = { ...process.env, FAIRDRAW_BASE_PATH: BASE_PATH, FAIRDRAW_OUT_DIR: OUT };
      await promisify(execFile)(process.execPath, ["scripts/build.js"], { cwd: WEB, env });
      await use(join(WEB, OUT));
      rmSync(join(WEB, OUT), { recursive: true });
    },
    { scope: "worker", timeout: 900_000 },
  ],
  site: async ({ built }, use) => {
    const site = await serve(built, BASE_PATH);
    await use(site);
    site.close();
  },
  baseURL: ({ site }, use) => use(site.url),
});

test("under a sub-path every page opens from the header, with its font and icon", async ({ page, baseURL }) => {
  await visit(page, "/");
  const links = page.getByRole("navigation").getByRole("link");
  for (const name of await links.allTextContents()) {
    await links.getByText(name, { exact: true }).click();
    await expect(page.getByRole("banner").locator("[aria-current=page]")).toHaveText(name);
    await ready(page);
  }
  await page.getByRole("link", { name: "Fairdraw", exact: true }).click();
  await expect(page).toHaveURL(baseURL);
  const fonts = await page.evaluate(async () => [...(await document.fonts.ready)].map((font) => font.status));
  expect(fonts).toContain("loaded");
  const icon = await page.locator("link[rel=icon]").getAttribute("href");
  await expect(await page.request.get(icon)).toBeOK();
});

test("under a sub-path a game is played, its link replays it, and the worker and chart load", async ({ page }) => {
  await visit(page, "/heads/");
  await button(page, "Start the game").click();
  await button(page, "Skip to the result").click();
  const link = await replayLink(page);
  expect(new URL(link).pathname).toBe(`${BASE_PATH}/heads/`);
  await visit(page, link);
  await button(page, "100 more games").click();
  await expect(page.getByRole("status").last()).toContainText("After 100 games");
  await expect(page.getByRole("img", { name: "The share of each outcome" }).locator("svg")).toBeVisible();
});

for (const [network, serviceWorkers] of [
  ["a network", "block"],
  ["no network", "allow"],
]) {
  test.describe(() => {
    test.use({ serviceWorkers });
    test(`under a sub-path and with ${network}, the set-up leads to a PDF of cards, and a ball is called`, async ({
      page,
      site,
    }) => {
      await visit(page, "/");
      if (network === "no network") {
        await goOffline(page);
        site.close();
      }
      await visit(page, "/bingo/");
      await page.getByRole("link", { name: "Print cards" }).click();
      const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download the PDF").click()]);
      expect(await readPdf(readFileSync(await file.path()))).toHaveLength(15);
      await page.getByRole("link", { name: "Call bingo with these cards" }).click();
      await button(page, "Start calling").click();
      await button(page, "Call a ball").press("Enter");
      await expect(page.getByText("1 called, 74 left")).toBeVisible();
    });
  });
}
