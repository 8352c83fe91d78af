const keyOf = (name: string): string => `fairdraw.bingo.${name}.v1`;

/** A small setting that this browser kept, unchecked; `null` if there is none that can be read. */
export function recall(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Keeps a small setting for the next visit.
 * @returns Whether the browser took it.
 */
export function remember(name: string, value: unknown): boolean {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
