import { readFileSync } from "node:fs";

export function fixture(name) {
  return readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
}

export const vectors = JSON.parse(fixture("draw-vectors.json"));
export const figures = JSON.parse(fixture("figures.json"));

export function nonBlankLines(text) {
  return text.split("\n").filter((line) => line.trim() !== "");
}

/** A Random that gives these results in order, and fails if they do not fit. */
export function scripted(results) {
  const left = [...results];
  return {
    left,
    below(n) {
      if (n === 1) return 0;
      const result = left.shift();
      if (!(result < n)) throw new Error(`The script has ${result} for below(${n})`);
      return result;
    },
  };
}
