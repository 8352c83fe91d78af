import type { IncomingMessage } from "node:http";
import { isIP, isIPv6 } from "node:net";
import { hashOf } from "@fairdraw/core/live";

const LOOPBACK = /^(127(\.\d+){3}|::1)$/;
const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/i;
const FORWARDING = /^(forwarded|via|x-real-ip|x-forwarded-.*)$/;

const unmapped = (address = ""): string => address.replace(/^::ffff:(?=\d+\.)/i, "");

/** One household has a whole /64 of IPv6. */
function networkOf(address: string): string {
  const [start, end = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const groups = [...start, ...Array(8 - start.length - end.length).fill("0"), ...end];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(":");
}

/** Whose request this is, for counting. Each trusted proxy adds one address to the end of `X-Forwarded-For`. */
export function addressOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const named = proxies > 0 ? String(headers["x-forwarded-for"]).split(",").at(-proxies)?.trim() : undefined;
  const address = unmapped(named && isIP(named) ? named : socket.remoteAddress);
  return isIPv6(address) ? networkOf(address.replace(/%.*/, "")) : address;
}

/** Whether a request comes straight from this computer, and not from a proxy on it or a page under another name. */
export function isFromHere({ headers, socket }: IncomingMessage): boolean {
  return (
    LOOPBACK.test(unmapped(socket.remoteAddress)) &&
    LOOPBACK_HOST.test(headers.host ?? "") &&
    !Object.keys(headers).some((name) => FORWARDING.test(name))
  );
}

/** The hash of the key or token that a request bears, if it has one of a possible length. */
export function bearerOf({ headers }: IncomingMessage): string | undefined {
  const secret = /^Bearer +(.{16,200})$/i.exec(headers.authorization ?? "")?.[1];
  return secret && hashOf(secret);
}
