import { fileURLToPath } from "node:url";
import { SITE_HEADERS } from "@fairdraw/cli/site-headers";
import { startRelay, type TestRelayOptions } from "@fairdraw/relay/testing";
import type { Page } from "@playwright/test";
import sirv from "sirv";
import { button } from "./index.ts";

/** Serves the built site with a relay, as `fairdraw web` does. */
export function serveLive(options: TestRelayOptions = {}) {
  const files = sirv(fileURLToPath(new URL("../../out", import.meta.url)));
  return startRelay({ ...options, site: (request, response) => files(request, response.setHeaders(SITE_HEADERS)) });
}

export const roomCode = (page: Page) => page.getByLabel("Room code", { exact: true });

/** Opens a room from the set-up or the caller, and gives its code. */
export async function goLive(page: Page) {
  await button(page, "Go live").click();
  return roomCode(page).innerText();
}
