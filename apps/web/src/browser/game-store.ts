import { InputError } from "@fairdraw/core/base";
import { del, entries, get, promisifyRequest, set, type UseStore } from "idb-keyval";
import * as z from "zod/mini";

const VERSION = 1;
const CURRENT = "current";

const storedGame = z.object({
  version: z.literal(VERSION),
  /** Goes up by one with each write, so that a tab can tell that another has written. */
  revision: z.number(),
  /** In milliseconds since 1970. */
  savedAt: z.number(),
  record: z.string(),
});

/** A game as this browser stores it. */
export type StoredGame = z.infer<typeof storedGame>;

/** What the host is told of a game that cannot be read from its store. */
export const DAMAGED = "What this browser stored is damaged. Open a downloaded copy, if you have one.";

/**
 * Checks what was found in a store.
 * @throws `InputError` if it is damaged or from a newer Fairdraw.
 */
export function checkStored(found: unknown): StoredGame {
  const stored = storedGame.safeParse(found);
  if (stored.success) return stored.data;
  throw new InputError(
    Object(found).version > VERSION ? "It was stored by a newer Fairdraw. Update this one to open it." : DAMAGED,
  );
}

/** Asks the browser not to clear what is stored. It need not agree. */
export function askToKeepGames(): void {
  navigator.storage?.persist().catch(() => {});
}

/** How a write went. A game is `overtaken` when another tab has written to it. */
export type WriteOutcome = "stored" | "overtaken" | "full" | "unavailable";

/** Games of one kind in IndexedDB, by their ids. One of them is the current one. */
export class GameStore {
  readonly #noun: string;
  readonly #store: UseStore;
  readonly #thisTab: string;

  /**
   * @param noun What a message calls one of its games.
   * @param thisTab The key in `sessionStorage` of the game that a tab goes back to.
   */
  constructor(noun: string, store: UseStore, thisTab: string) {
    [this.#noun, this.#store, this.#thisTab] = [noun, store, thisTab];
  }

  /** What is stored under an id, unchecked; `undefined` if nothing is, or the browser has no storage. */
  async find(id: string): Promise<unknown> {
    try {
      return await get(id, this.#store);
    } catch {
      return undefined;
    }
  }

  /** Makes a game the one that this tab goes back to, whatever other tabs open. */
  keepForThisTab(id: string): void {
    try {
      sessionStorage.setItem(this.#thisTab, id);
    } catch {
      // The tab then goes back to the game that was saved last.
    }
  }

  /** The id of the game that a reload goes back to, if there is one: this tab's, or else the one that was saved last. */
  async current(): Promise<string | null> {
    const own = await Promise.resolve()
      .then(() => sessionStorage.getItem(this.#thisTab))
      .catch(() => null);
    const id = own !== null && (await this.find(own)) !== undefined ? own : await this.find(CURRENT);
    return typeof id === "string" ? id : null;
  }

  /** Every stored game by its id, unchecked, with the latest first. */
  async list(): Promise<[id: string, found: unknown][]> {
    const savedAt = (found: unknown): number => Number(Object(found).savedAt) || 0;
    try {
      const all = await entries<string, unknown>(this.#store);
      return all.filter(([id]) => id !== CURRENT).sort(([, a], [, b]) => savedAt(b) - savedAt(a));
    } catch {
      return [];
    }
  }

  /**
   * Stores a game and makes it the current one. The comparison and the write are one transaction,
   * so two tabs can never both move, and there is no lock for a crashed tab to leave behind.
   * @param revision The one that this tab last read or wrote.
   */
  async write(id: string, revision: number, record: string): Promise<WriteOutcome> {
    try {
      return await this.#store("readwrite", async (store): Promise<WriteOutcome> => {
        const found: unknown = await promisifyRequest(store.get(id));
        if (found !== undefined && Object(found).revision !== revision) return "overtaken";
        const next: StoredGame = { version: VERSION, revision: revision + 1, savedAt: Date.now(), record };
        store.put(next, id);
        store.put(id, CURRENT);
        await promisifyRequest(store.transaction);
        return "stored";
      });
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "unavailable";
    }
  }

  /** Why a write did not store its game; `null` if it did. */
  whyUnsaved(outcome: WriteOutcome): string | null {
    return {
      stored: null,
      overtaken: `Another tab has changed this ${this.#noun}`,
      full: "This browser's storage is full",
      unavailable: "This browser does not let the site store anything",
    }[outcome];
  }

  /** Makes a stored game the current one, and leaves it as it is. */
  async markCurrent(id: string): Promise<void> {
    try {
      await set(CURRENT, id, this.#store);
    } catch {
      // Its next move tries again, and tells the host.
    }
  }

  /** Deletes a game for good. */
  async delete(id: string): Promise<void> {
    try {
      await del(id, this.#store);
    } catch {
      // Without storage there is nothing to delete.
    }
  }
}
