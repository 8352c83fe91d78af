import { expect, test } from "vitest";
import { fileOf, readPdf, typeface } from "../../test/read-pdf.ts";
import { layOutWorksheet } from "./worksheet.ts";

test("the worksheet has a name line and no answers, which have a page of their own", async () => {
  const pages = await readPdf(await fileOf(layOutWorksheet({ seed: "42", level: 3 }, typeface, "letter")));
  const [blank, answered] = pages.map(({ words }) => words);
  expect(pages.map(({ width }) => width)).toEqual([612, 612]);
  expect(blank).toMatch(/WORKSHEET.*Name.*A ruler costs 71¢.*change\. Change 25¢ 10¢ 5¢ 1¢ 6 .*Level 3 · Seed 42/);
  expect(blank).not.toMatch(/Count up|Change \d+¢ 25¢/);
  expect(answered).toMatch(/ANSWERS.*Count up from 71¢: 72¢.*Change 29¢ 25¢ 1 10¢ 0 5¢ 0 1¢ 4 .*Level 3 · Seed 42/);
});

test.each(["W".repeat(1000), "厨房"])("seed %# is named in full, with all ten challenges above it", (seed) => {
  const { marks } = layOutWorksheet({ seed, level: 1 }, typeface, "letter").page(0).parts[0];
  const texts = marks.flatMap(({ text }) => text ?? []);
  expect(texts.filter((text) => /^Make \d/.test(text))).toHaveLength(10);
  expect(texts.join("")).toContain(seed === "厨房" ? '"\\u53a8\\u623f"' : seed);
});
