import { expect, test } from "vitest";
import { isOwnMachine, parseSiteAddress } from "./index.ts";

test.each([
  ["192.168.1.20:7590", "http://192.168.1.20:7590/"],
  [" Hall-Laptop.local ", "http://hall-laptop.local/"],
  ["example.org/games", "https://example.org/games/"],
  ["HTTP://example.org/games/index.html?a=1#b", "http://example.org/games/"],
  ["https://example.org/games/bingo/phones/", "https://example.org/games/"],
])("%j is the site %s", (typed, address) => {
  expect(parseSiteAddress(typed)).toBe(address);
});

test.each(["", "my laptop", "javascript:alert(1)", "ftp://example.org", "http:/example.org", "a,b.org", "1.2.3.400"])(
  "%j is no site",
  (typed) => expect(() => parseSiteAddress(typed)).toThrow("is not a web address"),
);

test("a password never gets into a link", () => {
  expect(() => parseSiteAddress("https://ann:secret@example.org")).toThrow(/^Every link would show/);
});

test("only an address that leads a phone back to itself is the own machine's", () => {
  const own = ["localhost:3000", "app.localhost", "127.0.0.1", "127.1", "0.0.0.0:80", "[::1]:7590"];
  const shared = ["192.168.1.20", "localhost.example.org", "127.example.org"];
  expect([...own, ...shared].filter((typed) => isOwnMachine(parseSiteAddress(typed)))).toEqual(own);
});
