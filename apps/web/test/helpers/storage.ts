import { readFileSync } from "node:fs";
import type { BrowserContext } from "@playwright/test";

/** What a browser holds for the site. IndexedDB is by database, store and key. */
interface StorageDump {
  localStorage: Record<string, string>;
  indexedDB: Record<string, Record<string, Record<string, unknown>>>;
}

/** One of the JSON files that the first release made, such as `browser-storage` or `links`. */
export function release1(name: string) {
  const path = `../../../../packages/core/fixtures/release-1/${name}.json`;
  return JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
}

/** Fills a new context's storage, before any of the site's code has run in it. */
export async function loadStorage(context: BrowserContext, dump: StorageDump) {
  const page = await context.newPage();
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto("blank");
  await page.evaluate(async (dump) => {
    for (const [key, text] of Object.entries(dump.localStorage)) localStorage.setItem(key, text);
    for (const [name, stores] of Object.entries(dump.indexedDB)) {
      const opening = indexedDB.open(name);
      opening.onupgradeneeded = () => {
        for (const [storeName, entries] of Object.entries(stores)) {
          const store = opening.result.createObjectStore(storeName);
          for (const [key, value] of Object.entries(entries)) store.put(value, key);
        }
      };
      await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
      opening.result.close();
    }
  }, dump);
  await page.close();
}
