import { expect, test } from "vitest";
import { range } from "../base/index.ts";
import { checkEveningSettings } from "../bingo/evening/index.ts";
import { packJson } from "../links/index.ts";
import { sealOf } from "../random/index.ts";
import { eveningFragment, eveningLink, hasEvening, parseEveningLink } from "./index.ts";

const VERSION_1 =
  "https://example.org/games/bingo/#evening=1.Q9h1tPHw5pSjuxTUFNKKMlPzgBqIstw1NAiP5W6OPj5GZihOMEJ3ghHBRIAaB_CoNALGJVpUQoIQV1xWYEtBiQrwNISZKmJrAe07uOU";
const evening = checkEveningSettings({
  title: "Łódź & friends",
  set: "FALL26",
  cards: "1-200",
  bookPages: 2,
  currency: "EUR",
  games: [
    { stages: [{ pattern: "line", prize: { cents: 2500 } }] },
    { stages: [{ pattern: "x", prize: { words: "a hamper" } }], passOver: true },
  ],
});

test("a version 1 link reads, also when it was wrapped or ends a sentence", () => {
  expect(parseEveningLink(VERSION_1)).toEqual(evening);
  expect(parseEveningLink(`<${VERSION_1.slice(0, 70)}\r\n${VERSION_1.slice(70)}>.`)).toEqual(evening);
  expect(parseEveningLink(`${VERSION_1.slice(0, 70)}%20${VERSION_1.slice(70)}`)).toEqual(evening);
});

test("an evening survives its link, or the fragment alone", () => {
  const link = eveningLink("https://example.org/games", evening);
  expect(link).toMatch(/^https:\/\/example\.org\/games\/bingo\/#evening=1\.[\w-]+$/);
  expect(parseEveningLink(link)).toEqual(evening);
  expect(parseEveningLink(eveningFragment(evening).slice(1))).toEqual(evening);
  expect([link, "#evening=", "#v=1", ""].map(hasEvening)).toEqual([true, true, false, false]);
});

test("a hundred games with prizes make a link that a QR code holds", () => {
  const games = range(1, 100).map((game) => ({ stages: [{ pattern: "line", prize: { cents: 100 * game } }] }));
  const long = checkEveningSettings({ games });
  expect(eveningFragment(long).length).toBeLessThan(1000);
  expect(parseEveningLink(eveningFragment(long))).toEqual(long);
});

test("a link that is cut off or changed anywhere is refused", () => {
  for (let end = 0; end < VERSION_1.length; end++) {
    expect(() => parseEveningLink(VERSION_1.slice(0, end))).toThrow("cut off or damaged");
  }
  for (let at = VERSION_1.indexOf("=1.") + 3; at < VERSION_1.length; at++) {
    const changed = VERSION_1.slice(0, at) + (VERSION_1[at] === "A" ? "B" : "A") + VERSION_1.slice(at + 1);
    expect(() => parseEveningLink(changed)).toThrow("cut off or damaged");
  }
});

test("a newer link, and one whose settings break the rules, are refused with the reason", () => {
  expect(() => parseEveningLink(VERSION_1.replace("=1.", "=2."))).toThrow("newer");
  expect(() => parseEveningLink(`#evening=1.${packJson({ ...evening, set: "no good" })}`)).toThrow("A set's code");
  expect(() => parseEveningLink(`#evening=1.${packJson({ title: 7 })}`)).toThrow("damaged");
});

test("what is too long for a link is neither written nor read", () => {
  const words = (game) =>
    range(1, 15)
      .map((part) => sealOf(`${game} ${part}`))
      .join("");
  const games = range(1, 100).map((game) => ({ stages: [{ pattern: "line", prize: { words: words(game) } }] }));
  expect(() => eveningFragment(checkEveningSettings({ games }))).toThrow("too long for a link");
  expect(() => parseEveningLink(`#evening=1.${"A".repeat(1e6)}`)).toThrow("too long");
});
