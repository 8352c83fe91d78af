import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { test } from "./index.ts";
import { serve } from "./serve.ts";

/** A test with a `site` of its own to shut down, since a browser's pretended loss of network need not reach every worker. */
export const offlineTest = test.extend({
  site: async ({ browserName: _ }, use) => {
    const site = await serve(fileURLToPath(new URL("../../out", import.meta.url)));
    await use(site);
    site.close();
  },
  baseURL: ({ site }, use) => use(site.url),
  serviceWorkers: "allow",
});

/** Waits until the browser has kept the whole site, and cuts the network. The test must allow service workers. */
export async function goOffline(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await page.context().setOffline(true);
}
