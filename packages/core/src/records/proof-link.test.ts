import { expect, test } from "vitest";
import { vectors } from "../../test/helpers.ts";
import { BingoEvening } from "../bingo/evening/index.ts";
import { drawProof, parseProofLink, proofLink, verifyProof } from "./index.ts";

const { seal } = vectors.seal;
const VERSION_1 = `https://example.org/games/verify/#v=1&seed=42&seal=${seal}&calls=277109&balls=75`;

test("a version 1 link reads, verifies and is written the same", () => {
  const proof = parseProofLink(VERSION_1);
  expect(proof).toEqual({ seed: "42", seal, word: "", balls: 75, passedOver: [], calls: [27, 71, 9] });
  expect(verifyProof(proof)).toMatchObject({ valid: true, summary: expect.stringContaining("is consistent") });
  expect(proofLink("https://example.org/games", proof)).toBe(VERSION_1);
  expect(parseProofLink(`${VERSION_1.replace("&calls", "\r\n&calls")}.`)).toEqual(proof);
});

test("a link carries the evening's language, and opens with one that is unknown", () => {
  const evening = new BingoEvening({ language: "fr" });
  for (const type of ["call", "end"]) evening.play({ type });
  const proof = drawProof(evening.view().game, evening.view().settings);
  const link = proofLink("/", proof);
  expect(parseProofLink(link)).toEqual({ ...proof, language: "fr" });
  expect(parseProofLink(link.replace("lang=fr", "lang=it"))).toEqual({ ...proof, language: undefined });
  for (let end = 0; end < link.length; end++) expect(() => parseProofLink(link.slice(0, end))).toThrow("cut off");
});

test("a game has a proof only when it is over", () => {
  const evening = new BingoEvening({ games: [{ stages: [{ pattern: "x" }], passOver: true }] });
  evening.play({ type: "word", word: "Ça & là #1" });
  for (let i = 0; i < 60; i++) evening.play({ type: "call" });
  expect(drawProof(evening.view().game, { balls: 75 })).toBeNull();
  evening.play({ type: "end" });
  const proof = drawProof(evening.view().game, { balls: 75 });
  expect(parseProofLink(proofLink("http://localhost/", proof))).toEqual(proof);
  expect(verifyProof(proof)).toMatchObject({
    valid: true,
    summary: expect.stringMatching(/matches the seal.*passing over the balls under N\./),
  });
});

test.each([
  ["seed=42", "seed=43", false, "does not match the seal"],
  ["277109", "270971", false, "Call 2 is given as B-9, but the seed and word give O-71."],
  ["&calls", "&word=owl&calls", false, "Call 1"],
  [`&seal=${seal}`, "", true, "is consistent"],
])("changing %s to %s is noticed", (from, to, valid, words) => {
  expect(verifyProof(parseProofLink(VERSION_1.replace(from, to)))).toMatchObject({
    valid,
    summary: expect.stringContaining(words),
  });
});

test("a link that is cut off anywhere, or newer, is refused", () => {
  for (let end = 0; end < VERSION_1.length; end++)
    expect(() => parseProofLink(VERSION_1.slice(0, end))).toThrow("cut off");
  expect(() => parseProofLink(VERSION_1.replace("v=1", "v=2"))).toThrow("newer");
});
