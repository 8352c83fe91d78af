import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { serve } from "./serve.ts";

export { expect };

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];
/** What a narrow window can break, by crowding, scrolling or hiding a label. */
const WIDTH_RULES = ["target-size", "scrollable-region-focusable", "button-name", "link-name", "label"];
const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 800 };

/**
 * Playwright's `test`, against the built site. Every test fails on a request to another origin, a console
 * error or an uncaught exception. One that expects a problem takes it out of `problems`.
 */
export const test = base.extend<{ problems: string[] }, { siteUrl: string }>({
  siteUrl: [
    async ({ browserName: _ }, use) => {
      const site = await serve(fileURLToPath(new URL("../../out", import.meta.url)));
      await use(site.url);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ siteUrl }, use) => use(siteUrl),
  problems: [
    async ({ context, baseURL }, use) => {
      const problems: string[] = [];
      const { origin } = new URL(baseURL as string);
      context.on("request", (request) => {
        const url = new URL(request.url());
        if (url.protocol !== "data:" && url.origin !== origin) problems.push(`Request to ${url}`);
      });
      context.on("console", (message) => {
        if (message.type() === "error") problems.push(`${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (error) => problems.push(String(error.error())));
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});

/** Waits until React has taken the page over. Next adds this element once it has. */
export async function ready(page: Page) {
  await page.locator("next-route-announcer").waitFor({ state: "attached" });
}

/** Loads a page afresh, even if only the part after the `#` differs, and waits until it answers. */
export async function visit(page: Page, address: string) {
  // A browser loads nothing for a change after the `#`.
  if (address.includes("#") && page.url() !== "about:blank") await page.goto("about:blank");
  await page.goto(address.replace(/^\//, "./"));
  await ready(page);
}

/** The button with just this name. */
export function button(within: Page | Locator, name: string | RegExp) {
  return within.getByRole("button", { name, exact: true });
}

/** The page's error messages, without Next's own empty alert. */
export function alerts(page: Page) {
  return page.getByRole("main").getByRole("alert");
}

/** Opens folds by their titles, one after another. One that is open stays so. */
export async function unfold(page: Page, ...titles: string[]) {
  for (const title of titles) {
    const summary = page.locator("summary", { hasText: title });
    if ((await summary.locator("..").getAttribute("open")) === null) await summary.click();
  }
}

/** Unfolds the options and types a seed. */
export async function typeSeed(page: Page, seed: string) {
  const field = page.getByLabel("Seed", { exact: true });
  if (!(await field.isVisible())) await page.locator("summary", { hasText: "Options" }).click();
  await field.fill(seed);
}

/** The address that the page offers for a replay. */
export function replayLink(page: Page) {
  return page.getByLabel(/^Link that replays/).inputValue();
}

/** Presses Tab until the target has the focus, and fails if it never does. */
export async function tabTo(page: Page, target: Locator) {
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press("Tab");
  }
  await expect(target).toBeFocused();
}

/** What axe finds wrong, by these tags or rules. It runs inside the page, and only the faults come back. */
function violations(page: Page, runOnly: string[]) {
  return page.evaluate(async (runOnly) => {
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], selectors: false, preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  }, runOnly);
}

/**
 * Checks the page as it stands. axe tries all of WCAG 2.2 AA once, on a light desktop, and then only what the dark
 * scheme and a width of 360 px can change. Nothing may scroll sideways. With `FAIRDRAW_SCREENSHOTS` set to a folder,
 * it saves each view there.
 */
export async function expectAccessible(page: Page, name: string) {
  const before = page.viewportSize() ?? DESKTOP;
  if (await page.evaluate("!window.axe")) await page.evaluate(`${AXE};0`);
  for (const [viewport, colorScheme, rules] of [
    [DESKTOP, "light", WCAG_22_AA],
    [DESKTOP, "dark", COLOUR_RULES],
    [PHONE, "light", WIDTH_RULES],
  ] as const) {
    const view = `${name}-${viewport.width}-${colorScheme}`;
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);
    const folder = process.env.FAIRDRAW_SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${view}.png`, fullPage: true });
    await expect.poll(overflow, `${view} scrolls sideways`).toBeLessThanOrEqual(0);
    expect(await violations(page, rules), view).toEqual([]);
  }
  await page.setViewportSize(before);
}
