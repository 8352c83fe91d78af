import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { PICTURE, words } from "../../../test/lists.ts";
import { BingoSet, bingoCalls, bingoCard, bingoPatterns, CardSet, checkCard, parsePattern } from "../cards/index.ts";
import { bingoList, parseBall, parseBalls, parseItemNumbers, spokenCall, variantOf } from "./index.ts";

const vectors = JSON.parse(readFileSync(new URL("../../../fixtures/kind-vectors.json", import.meta.url), "utf8"));
const texts = (choices) => bingoList({ size: 3, ...choices }).items.map(({ text }) => text);
const withNine = (...items) => ({ size: 3, items: [...items, ...words(9)] });

describe("the published steps", () => {
  test.each(vectors.balls)("$balls balls", ({ balls, set, card, seed, firstCalls }) => {
    expect(bingoCard(set, card.number, { balls })).toEqual(card);
    expect(bingoCalls(seed, { balls }).calls.slice(0, firstCalls.length)).toEqual(firstCalls);
  });

  const { typed, items, set, cards, seed, word, calls, clues } = vectors.list;

  test.each(cards)("a list on size $size, free: $free", ({ size, free, fingerprint, card }) => {
    const list = { items: typed, size, free };
    expect(texts(list)).toEqual(items);
    expect(variantOf({ list }).streams.word).toBe(fingerprint);
    expect(bingoCard(set, card.number, { list })).toEqual(card);
  });

  test("a list's calls and clues", () => {
    const withClues = clues.map(({ item, clues }) => ({ text: items[item - 1], clues }));
    const drawn = bingoCalls(seed, { word, list: { items: [...typed, ...withClues] } });
    expect(drawn.calls).toEqual(calls);
    for (const { item, called } of clues) expect(drawn.clues[calls.indexOf(item)]).toBe(called);
    expect(drawn.clues[calls.indexOf(5)]).toBe(items[4]);
    expect(bingoCalls(seed, { word, list: { items: typed } })).toEqual({ seal: drawn.seal, calls });
  });
});

describe("a list", () => {
  test("two spellings of an accent are one item, and two cases are two", () => {
    expect(texts(withNine("\u00e9", "e\u0301", "Cat", "cat")).filter((text) => !text.startsWith("word"))).toEqual([
      "Cat",
      "cat",
      "\u00e9",
    ]);
  });

  test("several clues lead to one square, which is called once", () => {
    const list = withNine({ text: "12", clues: ["3 × 4"] }, { text: "12", clues: ["2 × 6", " 3 × 4"] }, "12");
    expect(bingoList(list).items[0]).toEqual({ text: "12", clues: ["2 × 6", "3 × 4"] });
    expect(new BingoSet(undefined, { list }).numberRemaining()).toBe(10);
  });

  test("its name, clues and pictures have no say in its cards, and its grid and texts do", () => {
    const card = (list) => JSON.stringify(bingoCard("FALL26", 1, { list }));
    const plain = card(withNine("a"));
    expect(card({ ...withNine({ text: "a", clues: ["b"], picture: PICTURE }), name: "Mine", songs: true })).toBe(plain);
    expect([card(withNine("b")), card({ ...withNine("a"), free: true })]).not.toContain(plain);
  });

  test.each([
    [{ items: words(23) }, "needs 24 different items, and the list has 23. Add 1 more"],
    [{ items: [...words(15), "word 1"], size: 4 }, "Add 1 more"],
    [{ items: words(1001) }, "1,000 different squares, not 1,001"],
    [{ items: Array(5001).fill("a") }, "5,000 rows, not 5,001"],
    [withNine({ text: "a", clues: words(5000) }), "5,000 rows"],
    [withNine("x".repeat(201)), "200 characters"],
    [withNine({ text: "a", clues: ["x".repeat(201)] }), "200 characters"],
    [{ items: words(40), size: 6 }, "3, 4 or 5"],
    [{ items: words(40), size: 4, free: true }, "no centre"],
    [withNine({ text: " ", picture: PICTURE }), "needs a caption"],
    [
      withNine({ text: "a", picture: PICTURE }, { text: "a", picture: PICTURE.replace("AAAA", "AAAB") }),
      'the caption "a"',
    ],
    [withNine({ text: "a", picture: "https://example.org/a.png" }), "PNG or JPEG"],
    [withNine({ text: "a", picture: `${PICTURE}"><b>` }), "PNG or JPEG"],
    [withNine({ text: "a", picture: PICTURE.padEnd(8_000_100, "A") }), "can take 6 MB"],
    [withNine(7), "A list has items"],
    [{}, "A list has items"],
  ])("is refused with the cause (%#)", (list, message) => {
    expect(() => bingoList(list)).toThrow(message);
  });

  test("the limits themselves are allowed", () => {
    const picture = PICTURE.replace(/=+$/, "").padEnd(8_000_000, "A");
    expect(texts({ items: [...words(998), "🦊".repeat(200), { text: "a", picture }] })).toHaveLength(1000);
  });

  test("it cannot be given beside other balls", () => {
    expect(() => variantOf({ balls: 90, list: withNine() })).toThrow("one or the other");
  });

  test("most ids of another list are refused", () => {
    const [one, other] = ["a", "b"].map((extra) => new CardSet("FALL26", { list: withNine(extra) }));
    expect(words(23).filter((_, place) => one.idOf(place + 1) === other.idOf(place + 1)).length).toBeLessThan(2);
  });
});

describe("patterns suit the grid", () => {
  const lists = [
    [3, false],
    [3, true],
    [4, false],
    [5, false],
    [5, true],
  ].map(([size, free]) => ({ list: { items: words(30), size, free } }));

  test.each([{ balls: 30 }, { balls: 80 }, ...lists])("%#", (kind) => {
    const { rows } = variantOf(kind).grid;
    const card = bingoCard("FALL26", 1, kind);
    const wins = (name, calls) => checkCard(card, parsePattern(name, kind), calls.filter(Boolean)).wins;
    const border = card.rows.flatMap((row, at) => (at % (rows - 1) === 0 ? row : [row[0], row.at(-1)]));
    const cross = [...new Set(card.rows.flatMap((row, at) => [row[at], row.at(-1 - at)]))];
    const corners = [0, -1].flatMap((at) => [card.rows.at(at)[0], card.rows.at(at).at(-1)]);
    const own = `Top: ${["X".repeat(rows), ...Array(rows - 1).fill(".".repeat(rows))].join("/")}`;
    const needs = {
      frame: border,
      x: cross,
      corners,
      coverall: card.rows.flat(),
      line: card.rows[1],
      [own]: card.rows[0],
    };
    for (const [name, calls] of Object.entries(needs))
      expect([wins(name, calls), wins(name, calls.slice(1))], name).toEqual([true, false]);
    expect(parsePattern("line", kind).shapes).toHaveLength(2 * rows + 2);
    for (const { shapes } of bingoPatterns(kind)) expect(Math.max(...shapes)).toBeLessThan(2 ** (rows * rows));
  });

  test("a pattern of another grid is refused", () => {
    expect(() => checkCard(bingoCard("A", 1, { balls: 90 }), parsePattern("line", 30), [])).toThrow(
      "a 30-ball pattern",
    );
    expect(() => parsePattern("heart", 80)).toThrow("not an 80-ball pattern");
    expect(() => parsePattern("heart", lists[0])).toThrow("not a 3×3 pattern");
  });
});

test("an 80-ball call says its colour", () => {
  expect([20, 21, 60, 61].map((ball) => spokenCall(ball, variantOf({ balls: 80 })))).toEqual([
    "red, twenty",
    "yellow, twenty-one",
    "blue, sixty",
    "white, sixty-one",
  ]);
});

describe("typed items", () => {
  const animals = variantOf({ list: withNine("Cat", "cat", "dog", "salt, pepper") });
  const sums = variantOf({ list: withNine("12", "2") });

  test("are read by their text, in any case, or by their number", () => {
    expect(["cat", " DOG ", "#1", "3"].map((typed) => parseBall(typed, animals))).toEqual([2, 3, 1, 3]);
    expect(
      ["cat dog", "cat, word 1", "dog; salt, pepper", "salt, pepper"].map((typed) => parseBalls(typed, animals)),
    ).toEqual([[2, 3], [2, 5], [3, 4], [4]]);
    expect([parseBalls("12 #3", sums), parseItemNumbers("1 3", sums)]).toEqual([
      [1, 3],
      [1, 3],
    ]);
  });

  test("are never guessed", () => {
    expect(() => parseBall("CAT", animals)).toThrow('could be "Cat" or "cat"');
    expect(() => parseBall("3", sums)).toThrow("not in the list");
    expect(() => parseItemNumbers("12", sums)).toThrow("from 1 to 11");
  });
});
