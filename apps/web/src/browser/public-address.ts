import { attempt, parseSiteAddress } from "@fairdraw/core/base";
import { sitePath } from "./site-path.ts";
import { storedText, storeText, useStoredText } from "./stored-text.ts";

const KEY = "fairdraw/public-address/1";

/** The address at which this browser has the site open, with a slash at the end. */
export function ownAddress(): string {
  return window.location.origin + sitePath("/");
}

/** The address that links and QR codes for other devices begin with: the one that the host set, or else the site's own. */
function publicAddress(): string {
  const chosen = attempt(() => parseSiteAddress(storedText(KEY)));
  return chosen.ok ? chosen.value : ownAddress();
}

/**
 * Sets the public address for every page of the site. Empty text goes back to the site's own.
 * @returns Whether it will be remembered after this page is closed.
 * @throws `InputError` if it is no web address.
 */
export function setPublicAddress(text: string): boolean {
  return storeText(KEY, text.trim() === "" ? "" : parseSiteAddress(text));
}

/** {@link publicAddress}, kept up to date across windows. It is `null` on the server and until the page is live. */
export function usePublicAddress(): string | null {
  return useStoredText(KEY) === null ? null : publicAddress();
}
