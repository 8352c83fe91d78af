import { expect, test } from "vitest";
import { addressOf, isFromHere } from "./sender.ts";

const requestOf = (remoteAddress, headers = {}) => ({ socket: { remoteAddress }, headers });

test.each([
  ["::ffff:192.0.2.1", "192.0.2.2", 0, "192.0.2.1"],
  ["192.0.2.1", "192.0.2.4, 192.0.2.3,192.0.2.2", 1, "192.0.2.2"],
  ["192.0.2.1", "192.0.2.4, 192.0.2.3,192.0.2.2", 2, "192.0.2.3"],
  ["192.0.2.1", "192.0.2.2", 2, "192.0.2.1"],
  ["192.0.2.1", "nonsense", 1, "192.0.2.1"],
  ["192.0.2.1", undefined, 1, "192.0.2.1"],
  ["2001:0DB8:0:0:1:2:3:4", undefined, 0, "8193:3512:0:0"],
  ["2001:db8::9%eth0", undefined, 0, "8193:3512:0:0"],
])("from %s for %s through %i proxies counts as %s", (remote, forwarded, proxies, address) => {
  expect(addressOf(requestOf(remote, { "x-forwarded-for": forwarded }), proxies)).toBe(address);
});

test.each([
  ["::ffff:127.0.0.1", { host: "localhost:7590" }, true],
  ["::1", { host: "[::1]" }, true],
  ["192.0.2.1", { host: "127.0.0.1" }, false],
  ["127.0.0.1", { host: "127.0.0.1.example.org" }, false],
  ["127.0.0.1", { host: "127.0.0.1", forwarded: "for=192.0.2.1" }, false],
])("whether %s with %j is this computer", (remote, headers, isHere) => {
  expect(isFromHere(requestOf(remote, headers))).toBe(isHere);
});
