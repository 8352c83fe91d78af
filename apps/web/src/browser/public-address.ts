import { parseSiteAddress } from "@fairdraw/core/base";
import { createContext, use } from "react";
import * as z from "zod/mini";
import { sitePath } from "./site-path.ts";
import { type StorageKey, useStored, writeStored } from "./storage.ts";

const CHOSEN: StorageKey<string> = {
  name: "fairdraw/public-address/1",
  schema: z.pipe(z.string(), z.transform(parseSiteAddress)),
  fallback: "",
  isPlainText: true,
};

/** Where phones reach the live room that is on show. Only its server knows that, if the host opened it as `localhost`. */
export const RoomAddress = createContext<string | undefined>(undefined);

/** The address at which this browser has the site open, with a slash at the end. */
export function ownAddress(): string {
  return window.location.origin + sitePath("/");
}

/**
 * Sets the public address for every page of the site. Empty text goes back to the site's own.
 * @returns Whether it will be remembered after this page is closed.
 * @throws `InputError` if it is no web address.
 */
export function setPublicAddress(text: string): boolean {
  return writeStored(CHOSEN, text.trim() === "" ? "" : parseSiteAddress(text));
}

/**
 * The address that links and QR codes for other devices begin with: a live room's, the one that the host set, or else the site's own.
 * It is `null` on the server and until the page is live.
 */
export function usePublicAddress(): string | null {
  const { value, isLive } = useStored(CHOSEN);
  const ofRoom = use(RoomAddress);
  return isLive ? ofRoom || value || ownAddress() : null;
}
