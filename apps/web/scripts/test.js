import { spawnSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { findChromium } from "./find-chromium.js";

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

// An old report must not be counted as this run's.
rmSync(".reports/playwright.json", { force: true });

const browser = findChromium();
if (!browser) {
  const cause = "no Chrome or Chromium was found. Install one, or set CHROMIUM_PATH.";
  if (process.env.FAIRDRAW_REQUIRE_BROWSER === "1") fail(`The browser tests are required, but ${cause}`);
  console.log(`The browser tests were left out: ${cause}`);
  process.exit(0);
}
if (!existsSync(browser)) fail(`CHROMIUM_PATH is ${browser}, but there is no such file. Correct it, or unset it.`);
if (!existsSync("out/index.html")) fail("The site is not built. Run `pnpm build` first.");

const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
const args = process.argv.slice(2).filter((arg) => arg !== "--");
process.exit(spawnSync(process.execPath, [playwright, "test", ...args], { stdio: "inherit" }).status ?? 1);
