import { useMemo, useState, useSyncExternalStore } from "react";
import type { ZodMiniType } from "zod/mini";

/** Something small that this browser keeps, for every page and window of the site. */
export interface StorageKey<Value> {
  /** Such as `fairdraw/cash/1`. It ends with the version of the value's form. */
  name: string;
  /** Wrap a part in `z.catch` if damage to it should not lose the rest. */
  schema: ZodMiniType<Value>;
  /** Serves while nothing is stored, or nothing that fits the schema. */
  fallback: Value;
  /** The value is text, and is stored as it is rather than as JSON. */
  isPlainText?: Value extends string ? true : never;
}

const listeners = new Set<() => void>();
/** What the browser refused to store. It serves until the page is left. */
const unsaved = new Map<string, string>();

function textOf(name: string): string | null {
  try {
    return unsaved.get(name) ?? localStorage.getItem(name);
  } catch {
    return null;
  }
}

function valueIn<Value>(text: string | null | undefined, { schema, fallback, isPlainText }: StorageKey<Value>): Value {
  try {
    return text ? schema.parse(isPlainText ? text : JSON.parse(text)) : fallback;
  } catch {
    return fallback;
  }
}

/** What is stored now. */
export function readStored<Value>(key: StorageKey<Value>): Value {
  return valueIn(textOf(key.name), key);
}

/**
 * Stores a value.
 * @returns Whether it will outlast this page. It will not if storage is full or blocked.
 */
export function writeStored<Value>({ name, isPlainText }: StorageKey<Value>, value: Value): boolean {
  const text = isPlainText ? String(value) : JSON.stringify(value);
  try {
    localStorage.setItem(name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
  for (const listener of listeners) listener();
  return !unsaved.has(name);
}

/** Takes a value out of storage. */
export function removeStored({ name }: { name: string }): void {
  unsaved.delete(name);
  try {
    localStorage.removeItem(name);
  } catch {
    // Storage that is blocked holds nothing.
  }
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  window.addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    window.removeEventListener("storage", listener);
  };
}

/** A stored value, as a component sees it. */
export interface Stored<Value> {
  /** The fallback, on the server and until the page is live. */
  value: Value;
  isLive: boolean;
  store: (value: Value) => void;
  /** Whether the last value stored will outlast a reload. */
  isKept: boolean;
}

/** A stored value, kept up to date across windows. */
export function useStored<Value>(key: StorageKey<Value>): Stored<Value> {
  const [isKept, setIsKept] = useState(true);
  const text = useSyncExternalStore(
    subscribe,
    () => textOf(key.name),
    () => undefined,
  );
  const value = useMemo(() => valueIn(text, key), [text, key]);
  return { value, isLive: text !== undefined, store: (next) => setIsKept(writeStored(key, next)), isKept };
}
