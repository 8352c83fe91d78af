import type { Page } from "@playwright/test";

/** Waits until the browser has kept the whole site, and cuts the network. The test must allow service workers. */
export async function goOffline(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await page.context().setOffline(true);
}
