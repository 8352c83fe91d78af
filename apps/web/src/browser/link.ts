import { attempt, InputError } from "@fairdraw/core/base";
import { useEffect, useEffectEvent, useState } from "react";

const VERSION = 1;

/** Gives one value of a link by its name, and throws an `InputError` if the link has none. */
export type LinkReader = (name: string) => string;

/**
 * The part of a link from the `#` on, which no server sees. The version comes last, so that a link
 * that was cut short is refused instead of showing another game.
 */
export function makeFragment(values: Record<string, string | number>): string {
  const pairs = Object.entries({ ...values, v: VERSION }).map(([name, value]) => [name, String(value)]);
  return `#${new URLSearchParams(pairs)}`;
}

/**
 * Reads what {@link makeFragment} wrote.
 * @throws `InputError` if it is cut short, garbled or of another version.
 */
function parseFragment(fragment: string): LinkReader {
  const values = new URLSearchParams(fragment.replace(/^#/, ""));
  const version = values.get("v") ?? "";
  if (/^\d+$/.test(version) && Number(version) > VERSION) {
    throw new InputError("It was made by a newer Fairdraw. Open it on the site that it came from.");
  }
  if (version !== String(VERSION)) throw new InputError("Its end is missing or damaged. Ask for the whole link.");
  return (name) => {
    const [value, ...others] = values.getAll(name);
    if (value === undefined || others.length > 0) {
      throw new InputError(`Its "${name}" is missing or damaged. Ask for the whole link.`);
    }
    return value;
  };
}

/** What {@link useLink} gives. */
export interface OpenedLink {
  /** Why the link could not be opened, for a `Notice`. */
  problem: string | null;
  /** Takes the link out of the address bar, once the page has moved on from it. */
  forget: () => void;
}

/**
 * Opens the link that the page was reached by, and any that is pasted into the address bar later.
 * @param open Checks the values, throwing an `InputError` for a bad one, and then shows them.
 */
export function useLink(open: (read: LinkReader) => void): OpenedLink {
  const [problem, setProblem] = useState<string | null>(null);

  const follow = useEffectEvent((): void => {
    const { hash } = window.location;
    if (hash === "" || document.getElementById(hash.slice(1))) return;
    const opened = attempt(() => open(parseFragment(hash)));
    setProblem(opened.ok ? null : `This link cannot be opened. ${opened.error.message}`);
  });

  useEffect(() => {
    const listener = (): void => follow();
    listener();
    window.addEventListener("hashchange", listener);
    return () => window.removeEventListener("hashchange", listener);
  }, []);

  function forget(): void {
    setProblem(null);
    if (window.location.hash) window.history.replaceState(null, "", window.location.pathname);
  }

  return { problem, forget };
}
