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
  site: [
    async ({ browserName: _ }, use) => {
      const env = { ...process.env, FAIRDRAW_BASE_PATH: BASE_PATH, FAIRDRAW_OUT_DIR: OUT };
      await promisify(execFile)(process.execPath, ["scripts/build.js"], { cwd: WEB, env });
      const site = await serve(join(WEB, OUT), BASE_PATH);
      await use(site);
      site.close();
      rmSync(join(WEB, OUT), { recursive: true });
    },
    { timeout: 900_000 },
  ],
  baseURL: ({ site }, use) => use(site.url),
  serviceWorkers: "allow",
});

// It is one test because it needs a build of its own. The browser keeps just the files that the server gave it, under
// the same addresses, so what works with no network works with one.
test("under a sub-path, one visit is enough for every page, worker, chart and font", async ({ page, site }) => {
  await visit(page, "/");
  await expect(await page.request.get(await page.locator("link[rel=icon]").getAttribute("href"))).toBeOK();
  const manifestUrl = await page.locator("link[rel=manifest]").evaluate((link) => link.href);
  const manifest = await (await page.request.get(manifestUrl)).json();
  expect(new URL(manifest.start_url, manifestUrl).href).toBe(site.url);
  const touchIcon = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  for (const src of [touchIcon, ...manifest.icons.map((icon) => icon.src)]) {
    await expect(await page.request.get(new URL(src, manifestUrl).href)).toBeOK();
  }
  await goOffline(page);
  site.close();

  await test.step("every page opens from the header", async () => {
    const links = page.getByRole("banner").getByRole("navigation").getByRole("link");
    for (const name of await links.allTextContents()) {
      const link = links.getByText(name, { exact: true });
      const address = await link.evaluate((anchor) => anchor.href);
      await link.click();
      await expect(page).toHaveURL(address);
      await ready(page);
    }
    await page.getByRole("link", { name: "Fairdraw", exact: true }).click();
    await expect(page).toHaveURL(site.url);
    await ready(page);
    const fonts = await page.evaluate(async () => [...(await document.fonts.ready)].map((font) => font.status));
    expect(fonts).toContain("loaded");
  });

  await test.step("a game's link keeps the sub-path, and the lab's worker and chart load", async () => {
    await visit(page, "/heads/#seed=piggy&capacity=10&initial=9&rounds=2&v=1");
    await button(page, "Skip to the result").click();
    expect(new URL(await replayLink(page)).pathname).toBe(`${BASE_PATH}/heads/`);
    await visit(page, "/lab/");
    const rolls = { name: "die.txt", mimeType: "text/plain", buffer: Buffer.from("1\n2\n3\n4\n5\n6\n".repeat(50)) };
    await page.locator("input[type=file]").setInputFiles(rolls);
    await expect(page.getByRole("img", { name: "How often each outcome came" }).locator("svg").first()).toBeVisible();
  });

  await test.step("the set-up leads to a PDF of cards, and a ball is called", async () => {
    await visit(page, "/bingo/");
    await page.getByRole("link", { name: "Print cards" }).click();
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download the PDF").click()]);
    expect(await readPdf(readFileSync(await file.path()))).toHaveLength(15);
    await page.getByRole("link", { name: "Go to the set-up, to start calling" }).click();
    await button(page, "Start calling").click();
    await button(page, "Call a ball").press("Enter");
    await expect(page.getByText("1 called, 74 left")).toBeVisible();
  });
});
