import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/find-chromium.js";

/** The longest wait for any one thing. It is enough for a busy machine, and a broken test soon fails at its step. */
const PATIENCE_MS = 25_000;

export default defineConfig({
  testDir: "test",
  testMatch: "*.spec.ts",
  fullyParallel: true,
  workers: "100%",
  forbidOnly: Boolean(process.env.CI),
  timeout: 4 * PATIENCE_MS,
  expect: { timeout: PATIENCE_MS },
  reporter: [["list"], ["json", { outputFile: ".reports/playwright.json" }]],
  use: {
    actionTimeout: PATIENCE_MS,
    navigationTimeout: PATIENCE_MS,
    viewport: { width: 1280, height: 800 },
    contextOptions: { reducedMotion: "reduce" },
    // Each test would download the whole site. Those about working offline allow it.
    serviceWorkers: "block",
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
});
