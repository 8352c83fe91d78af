import { InputError } from "./input-error.ts";
import { checkText, tidy } from "./text.ts";

/** Hosts that are found on a hall's own network, where there is no certificate for https. */
const NEARBY_HOST = /^(\d+(\.\d+){3}|\[.*\]|[^.]+|.*\.(local|localhost|lan|home\.arpa))$/;
const OWN_MACHINE = /^((.*\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/;

function readUrl(text: string): URL | null {
  try {
    return new URL(text);
  } catch {
    return null;
  }
}

/**
 * Reads the address of a Fairdraw site as a host types it, such as `192.168.1.20:7590` or `example.org/games`.
 * @returns It in full, with a slash at the end.
 * @throws {@link InputError} unless it is a web address with no password in it.
 */
export function parseSiteAddress(text: string): string {
  const typed = tidy(checkText(text, "An address", "site"));
  const hasScheme = typed.includes("://");
  const url = /\s|^https?(:\/?|\/\/)(?!\/)/i.test(typed) ? null : readUrl(hasScheme ? typed : `http://${typed}`);
  if (url === null || !/^https?:$/.test(url.protocol) || !/^[\w.:[\]-]+$/.test(url.hostname)) {
    throw new InputError({ code: "not-an-address", typed }, "site");
  }
  if (url.username || url.password) {
    throw new InputError({ code: "password-in-address" }, "site");
  }
  if (!hasScheme && url.port === "" && !NEARBY_HOST.test(url.hostname)) url.protocol = "https:";
  return url.origin + url.pathname.replace(/(\/bingo\/phones)?(\/index\.html|\/*)$/, "/");
}

/** Whether an address, such as `http://localhost:3000/`, leads each device back to itself and so cannot be shared. */
export function isOwnMachine(address: string): boolean {
  return OWN_MACHINE.test(new URL(address).hostname);
}

/** The address of a page, such as `verify/`, on a site whose own may lack its last slash. */
export function pageOn(site: string, page: string): string {
  return site.replace(/\/?$/, "/") + page;
}
