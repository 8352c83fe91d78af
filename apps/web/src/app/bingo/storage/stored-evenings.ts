import { InputError } from "@fairdraw/core/base";
import { createStore, del, entries, get, promisifyRequest, set } from "idb-keyval";
import * as z from "zod/mini";
import { forgetCashOf } from "@/browser/prizes-link.ts";

const VERSION = 1;
const CURRENT = "current";
const THIS_TAB = "fairdraw/this-tab/1";
const evenings = createStore("fairdraw-bingo", "evenings");

const storedEvening = z.object({
  version: z.literal(VERSION),
  /** Goes up by one with each write, so that a tab can tell that another has written. */
  revision: z.number(),
  /** In milliseconds since 1970. */
  savedAt: z.number(),
  /** The text of its record. */
  record: z.string(),
});

/** An evening as this browser stores it. */
export type StoredEvening = z.infer<typeof storedEvening>;

/**
 * Checks what was found in the store.
 * @throws `InputError` if it is damaged or from a newer Fairdraw.
 */
export function checkStored(found: unknown): StoredEvening {
  const stored = storedEvening.safeParse(found);
  if (stored.success) return stored.data;
  throw new InputError(
    Object(found).version > VERSION
      ? "It was stored by a newer Fairdraw. Update this one to open it."
      : "What this browser stored is damaged. Open a downloaded copy, if you have one.",
  );
}

/** What is stored under an id, unchecked; `undefined` if nothing is, or the browser has no storage. */
export async function findEvening(id: string): Promise<unknown> {
  try {
    return await get(id, evenings);
  } catch {
    return undefined;
  }
}

/** Makes an evening the one that this tab goes back to, whatever other tabs open. */
export function keepForThisTab(id: string): void {
  try {
    sessionStorage.setItem(THIS_TAB, id);
  } catch {
    // The tab then goes back to the evening that was saved last.
  }
}

/** The id of the evening that a reload goes back to, if there is one: this tab's, or else the one that was saved last. */
export async function currentEvening(): Promise<string | null> {
  const own = await Promise.resolve()
    .then(() => sessionStorage.getItem(THIS_TAB))
    .catch(() => null);
  const id = own !== null && (await findEvening(own)) !== undefined ? own : await findEvening(CURRENT);
  return typeof id === "string" ? id : null;
}

/** Every stored evening by its id, unchecked, with the latest first. */
export async function listEvenings(): Promise<[id: string, found: unknown][]> {
  const savedAt = (found: unknown): number => Number(Object(found).savedAt) || 0;
  try {
    const all = await entries<string, unknown>(evenings);
    return all.filter(([id]) => id !== CURRENT).sort(([, a], [, b]) => savedAt(b) - savedAt(a));
  } catch {
    return [];
  }
}

/** How a write went. An evening is `overtaken` when another tab has written to it. */
export type WriteOutcome = "stored" | "overtaken" | "full" | "unavailable";

/**
 * Stores an evening and makes it the current one. The comparison and the write are one transaction,
 * so two tabs can never both move, and there is no lock for a crashed tab to leave behind.
 * @param revision The one that this tab last read or wrote.
 */
export async function writeEvening(id: string, revision: number, record: string): Promise<WriteOutcome> {
  try {
    return await evenings("readwrite", async (store): Promise<WriteOutcome> => {
      const found: unknown = await promisifyRequest(store.get(id));
      if (found !== undefined && Object(found).revision !== revision) return "overtaken";
      const next: StoredEvening = { version: VERSION, revision: revision + 1, savedAt: Date.now(), record };
      store.put(next, id);
      store.put(id, CURRENT);
      await promisifyRequest(store.transaction);
      return "stored";
    });
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "unavailable";
  }
}

/** Makes a stored evening the current one, and leaves it as it is. */
export async function markCurrent(id: string): Promise<void> {
  try {
    await set(CURRENT, id, evenings);
  } catch {
    // Its next move tries again, and tells the host.
  }
}

/** Asks the browser not to clear what is stored. It need not agree. */
export function askToKeepEvenings(): void {
  navigator.storage?.persist().catch(() => {});
}

/** Deletes an evening for good. */
export async function deleteEvening(id: string): Promise<void> {
  forgetCashOf(id);
  try {
    await del(id, evenings);
  } catch {
    // Without storage there is nothing to delete.
  }
}
