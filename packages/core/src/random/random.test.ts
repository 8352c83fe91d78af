import { createHmac } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { vectors } from "../../test/helpers.ts";
import { range } from "../base/index.ts";
import { createRandom, freshSeed, indexedStreams, sealOf, seedOrFresh, shuffle, take } from "./index.ts";
import { keystream } from "./keystream.ts";
import { keystream as nodeKeystream } from "./keystream-node.ts";

const bytesOf = (random, count = 16) => Buffer.from(range(1, count).map(() => random.below(256))).toString("hex");

describe.each(vectors.streams)("the stream of seed $seed", ({ seed, label, word, index, ...expected }) => {
  test("starts with the published bytes", () => {
    expect(bytesOf(createRandom(seed, { label, word, index }))).toBe(expected.first16Bytes);
  });

  test("gives the published draws", () => {
    const random = createRandom(seed, { label, word, index });
    expect(expected.bounds.map((n) => random.below(n))).toEqual(expected.below);
  });
});

test("browsers and Node get the same keystream", () => {
  const anyKey = fc.uint8Array({ minLength: 32, maxLength: 32 });
  fc.assert(
    fc.property(anyKey, fc.integer({ min: 0, max: 2 ** 32 - 1 }), fc.nat(100_000), (key, index, block) => {
      expect([...keystream(key, index, block, 192)]).toEqual([...nodeKeystream(key, index, block, 192)]);
    }),
  );
});

test("a long stream is one unbroken keystream", () => {
  const key = createHmac("sha256", "fairdraw/1").update("\x02\0\0\x0042\0\0\0\0\0\0\0\0").digest();
  expect(bytesOf(createRandom("42"), 140_000)).toBe(Buffer.from(keystream(key, 0, 0, 140_000)).toString("hex"));
});

test("streams by index are those of createRandom", () => {
  expect(bytesOf(indexedStreams("s", "l")(7))).toBe(bytesOf(createRandom("s", { label: "l", index: 7 })));
});

test("seeds that look alike give unrelated draws", () => {
  const seeds = ["0", "1", "2", "3", "4", "0.1", "0.9", "4294967296"];
  expect(new Set(seeds.map((seed) => bytesOf(createRandom(seed), 3))).size).toBe(seeds.length);
});

test("a seed is the same composed, decomposed or with blanks round it", () => {
  expect(bytesOf(createRandom(" e\u0301\r\n"))).toBe(bytesOf(createRandom("\u00e9")));
});

test("only A to Z change case in a word", () => {
  const withWord = (word) => bytesOf(createRandom("s", { word }));
  expect(withWord("BANANA")).toBe(withWord("banana"));
  expect(withWord("É")).not.toBe(withWord("é"));
});

test("without a seed, no two streams are alike", () => {
  expect(freshSeed()).toMatch(/^[0-9a-f]{64}$/);
  expect(bytesOf(createRandom())).not.toBe(bytesOf(createRandom()));
});

test("a seed's field that is left blank gives a fresh one", () => {
  expect(seedOrFresh(" \t")).toMatch(/^[0-9a-f]{64}$/);
  expect(seedOrFresh(" piggy ")).toBe("piggy");
  expect(() => seedOrFresh("x".repeat(1001))).toThrow("A seed");
});

test("the seal is the seed's SHA-256", () => {
  expect(sealOf(vectors.seal.seed)).toBe(vectors.seal.seal);
});

test.each([[""], [" \t\n"], ["x".repeat(1001)], [42], ["s", { index: 2 ** 32 }], ["s", { index: -1 }]])(
  "bad stream %# is refused",
  (seed, options) => expect(() => createRandom(seed, options)).toThrow(RangeError),
);

test.each([0, -1, 1.5, 2 ** 32 + 1, Number.NaN])("below(%d) is refused", (n) => {
  expect(() => createRandom("s").below(n)).toThrow(RangeError);
});

test("the fast shuffle makes the same swaps as calls of below, and reads as many bytes", () => {
  fc.assert(
    fc.property(fc.nat(300), fc.nat(300), fc.nat(), (length, wanted, seed) => {
      const [fast, inner] = [createRandom(`${seed}`), createRandom(`${seed}`)];
      const slow = { below: (n) => inner.below(n) };
      const count = Math.min(wanted, length);
      expect(take(range(1, length), count, fast)).toEqual(take(range(1, length), count, slow));
      expect(shuffle(range(1, length), fast)).toEqual(shuffle(range(1, length), slow));
      expect(fast.below(2 ** 32)).toBe(slow.below(2 ** 32));
    }),
  );
});

test.each([2, 3, 4])("every order of %d items is about equally common", (length) => {
  const random = createRandom("orders");
  const orders = [0, 1, 2, 6, 24][length];
  const counts = new Map();
  for (let i = 0; i < 2000 * orders; i++) {
    const order = shuffle(range(1, length), random).join();
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(orders);
  for (const count of counts.values()) expect(Math.abs(count - 2000)).toBeLessThan(170);
});
