import { expect, test } from "vitest";
import { listInWords, printable, quote } from "../words/index.ts";
import { attempt, checkText, checkWholeNumber, parseWholeNumber } from "./index.ts";

const rule = { name: "The count", min: 1, max: 10_000, field: "count" };

test.each([" 12 ", "12\r\n", "\ufeff12", "+12", "012", "１２", "\u00a012\t"])("%j is read as 12", (text) => {
  expect(parseWholeNumber(text, rule)).toBe(12);
});

test.each(["10,000", "10 000", "10\u202f000"])("%j is ten thousand", (text) => {
  expect(parseWholeNumber(text, rule)).toBe(10_000);
});

test.each(["", "ten", "1.5", "1,5", "1.000", "-3", "0", "10001", "1e3", "0x10", "7 7", "5²", "9".repeat(400)])(
  "%j is refused with what is allowed",
  (text) => {
    const { error } = attempt(() => parseWholeNumber(text, rule));
    expect(error.message).toContain("The count must be a whole number from 1 to 10,000");
    expect(error.message.length).toBeLessThan(120);
    expect(error.field).toBe("count");
  },
);

test.each([0, 1.5, Number.NaN, Number.POSITIVE_INFINITY, "3", null, undefined])(
  "a program's %j is a RangeError",
  (value) => {
    expect(() => checkWholeNumber(value, rule)).toThrow(RangeError);
  },
);

test("attempt lets faults through", () => {
  expect(() => attempt(() => null.length)).toThrow(TypeError);
});

test("escape codes and line breaks are spelled out", () => {
  expect(printable("a\u001b[2J\nb\u009b")).toBe("a\\u001b[2J\\u000ab\\u009b");
  expect(quote("\u0007é")).toBe('"\\u0007é"');
});

test.each(["x", "\0", "🎱"])("a long run of %j is quoted briefly", (character) => {
  expect([...quote(character.repeat(500))]).toHaveLength(43);
});

test("the limit on text counts characters, not code units", () => {
  expect(checkText("🎱".repeat(1000), "A name")).toHaveLength(2000);
  expect(() => checkText("x".repeat(1001), "A name")).toThrow("at most 1,000 characters");
});

test("lists read as sentences", () => {
  expect([[], ["a"], ["a", "b", "c"]].map((items) => listInWords(items))).toEqual(["", "a", "a, b and c"]);
});
