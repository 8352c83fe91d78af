import { parseSiteAddress } from "@fairdraw/core/card-link";
import { attempt } from "@fairdraw/core/input";
import { useSyncExternalStore } from "react";
import { sitePath } from "./site-path.ts";

const KEY = "fairdraw/public-address/1";
const listeners = new Set<() => void>();
/** The choice, while the browser refuses to store it. Empty stands for this site's own address. */
let unsaved: string | undefined;

function stored(): string {
  try {
    return localStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

/** The address at which this browser has the site open, with a slash at the end. */
export function ownAddress(): string {
  return window.location.origin + sitePath("/");
}

/** The address that links and QR codes for other devices begin with: the one that the host set, or else the site's own. */
export function publicAddress(): string {
  const chosen = attempt(() => parseSiteAddress(unsaved ?? stored()));
  return chosen.ok ? chosen.value : ownAddress();
}

/**
 * Sets the public address for every page of the site. Empty text goes back to the site's own.
 * @returns Whether it will be remembered after this page is closed.
 * @throws `InputError` if it is no web address.
 */
export function setPublicAddress(text: string): boolean {
  const address = text.trim() === "" ? "" : parseSiteAddress(text);
  try {
    localStorage.setItem(KEY, address);
    unsaved = undefined;
  } catch {
    unsaved = address;
  }
  for (const listener of listeners) listener();
  return unsaved === undefined;
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  window.addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    window.removeEventListener("storage", listener);
  };
}

/** {@link publicAddress}, kept up to date across windows. It is `null` on the server and until the page is live. */
export function usePublicAddress(): string | null {
  return useSyncExternalStore(subscribe, publicAddress, () => null);
}
