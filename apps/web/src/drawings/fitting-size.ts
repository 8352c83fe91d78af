import { sum } from "@fairdraw/core/base";

/** One emoji with all that is joined to it, or one character without its accents. */
const SIGN = /\p{RI}{2}|\p{ExtPict}(?:\p{EMod}|\p{M}|\p{Cf}\p{ExtPict}?)*|[^\p{M}\p{Cf}]/gu;

/** The most that a bold sign takes, in ems. The first match counts. */
const WIDTHS: readonly [RegExp, number][] = [
  [/\p{RI}|\p{ExtPict}/u, 1.3],
  [/[ijl.,:;'’!|]/, 0.36],
  [/[frtI()/-]/, 0.48],
  [/[mwMW@%&æœÆŒ]/, 1],
  [/[a-z\d]/, 0.64],
  [/[жмфшщыюЖМФШЩЫЮ]/, 1.15],
  [/[\0-\u06ff]/, 0.78],
];
const [OTHER_WIDTH, SPACE] = [1.1, 0.34];

/** As in face.module.css. */
const LINE_HEIGHT = 1.2;

function widthsIn(word: string): number[] {
  return (word.match(SIGN) ?? []).map((sign) => {
    const [plain] = sign.normalize("NFD");
    return WIDTHS.find(([kind]) => kind.test(plain))?.[1] ?? OTHER_WIDTH;
  });
}

/** A word that is wider than a line starts a new one, and breaks wherever it must. */
function countLines(words: readonly number[][], width: number): number {
  let [lines, used] = [0, Infinity];
  for (const word of words) {
    used = used + SPACE + sum(word) > width ? Infinity : used + SPACE;
    for (const sign of word) {
      if (used + sign > width) [lines, used] = [lines + 1, 0];
      used += sign;
    }
  }
  return lines;
}

/** The best of the ways to wrap some words in lines of at least a width. The browser picks it, as only it knows the box. */
function bestWrapping(words: readonly number[][], least: number): string {
  const sizes: string[] = [];
  for (let [width, fewest] = [least + 0.01, Infinity]; fewest > 1; width *= 1.06) {
    const lines = countLines(words, width);
    if (lines < fewest) sizes.push(`min(100cqw / ${width.toFixed(2)}, 100cqh / ${(LINE_HEIGHT * lines).toFixed(1)})`);
    fewest = Math.min(fewest, lines);
  }
  return `max(${sizes.join(", ")})`;
}

/** The largest type, as CSS, in which a text fits its container: with every word whole, and with long ones broken. */
export function fittingSize(text: string): { whole: string; broken: string } {
  const words = text.split(" ").map(widthsIn);
  return { whole: bestWrapping(words, Math.max(1, ...words.map(sum))), broken: bestWrapping(words, 2) };
}
