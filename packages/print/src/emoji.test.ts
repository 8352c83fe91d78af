import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pagesOf, typefaceFor } from "../test/read-pdf.ts";
import { splitAtEmoji } from "./emoji.ts";
import { FONT_URL, Typeface } from "./render/index.ts";

test.each(["👩🏽‍🚀", "🇲🇽", "❤️", "❤", "1️⃣", "🏳️‍🌈", "🏳‍🌈", "❤️‍🔥", "⛹🏽‍♀️", "👩🏽‍❤️‍💋‍👨🏿", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "©️"])(
  "%s is one picture",
  (emoji) => {
    expect(splitAtEmoji(`a${emoji}${emoji}`).map(({ text }) => text)).toEqual(["a", emoji, emoji]);
    expect(typefaceFor({ title: emoji }).drawEmoji(emoji).length).toBeGreaterThan(0);
  },
);

test("emoji that share a layer each have all of theirs", () => {
  const typeface = typefaceFor({ title: "😀" });
  const layers = [..."😀😃😄🐶🐱🐭🐰🦊🐻"].flatMap((emoji) => typeface.drawEmoji(emoji));
  expect(layers.filter(({ path }) => path.commands.length === 0)).toEqual([]);
});

test("the emoji are asked for only by an evening that has one, and one that they lack is named", () => {
  const typeface = new Typeface(readFileSync(FONT_URL));
  const needs = [{ title: "Café © 2 #1" }, { branding: { sponsor: "🥐" } }].map((it) => typeface.needsEmojiFor(it));
  expect(needs).toEqual([false, true]);
  expect(() => pagesOf({ title: "🇽🇽" })).toThrow('The title has "🇽🇽"');
});
