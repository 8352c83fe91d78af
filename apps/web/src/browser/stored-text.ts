import { useSyncExternalStore } from "react";

const listeners = new Set<() => void>();
/** What the browser refused to store. It serves until the page is left. */
const unsaved = new Map<string, string>();

/** The text that this browser keeps under a key, which is empty if there is none. End the key with a version. */
export function storedText(key: string): string {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * Keeps a text for every page and window of the site.
 * @returns Whether it will outlast this page. It will not if storage is full or blocked.
 */
export function storeText(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  for (const listener of listeners) listener();
  return !unsaved.has(key);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  window.addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    window.removeEventListener("storage", listener);
  };
}

/** {@link storedText}, kept up to date. It is `null` on the server and until the page is live. */
export function useStoredText(key: string): string | null {
  return useSyncExternalStore(
    subscribe,
    () => storedText(key),
    () => null,
  );
}

/** What a stored text holds as JSON, unchecked; `null` if nothing that can be read. */
export function valueIn(text: string | null): unknown {
  try {
    return JSON.parse(text || "null");
  } catch {
    return null;
  }
}

/** A small setting that this browser kept, unchecked. */
export function recall(key: string): unknown {
  return valueIn(storedText(key));
}

/** {@link storeText} for a value that {@link recall} will read. */
export function remember(key: string, value: unknown): boolean {
  return storeText(key, JSON.stringify(value));
}
