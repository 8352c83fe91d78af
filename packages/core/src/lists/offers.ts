import { tidyItem } from "../base/index.ts";
import { cellsOf, linesOf } from "../bingo/evening/index.ts";
import { isEmoji } from "../bingo/variants/index.ts";
import type { Fact } from "../words/index.ts";
import { isHeading } from "./headings.ts";

/** A change that a list's text seems to call for. It is never made unasked, since the text may be meant as it is. */
export interface Offer {
  /** What was noticed. */
  finding: Fact;
  /** The words for yes. */
  label: Fact;
  /** The text with the change. */
  text: string;
}

type Finding = Extract<Fact, { code: "list-has" }>["what"];

/** Word puts its bullets in a private part of Unicode. A dash needs a space after it, which a minus sign has not. */
const BULLET = /^\s*(?:[•●○◦▪■□‣⁃·☐✓✔➢➤\uf0a7\uf0b7]\s*|o\t|[-–—*+]\s+(?:\[[ x]\]\s+)?)(?=\S)/;
const NUMBER = /^\s*\(?(\d+)(?:[.):]\s+|(?:[.)]| [-–] )(?=\p{L})|\t)(?=\S)/u;

/** Lines with a mark taken off each, if each has it. A title may stand above them. */
function without(mark: RegExp, lines: readonly string[]): string[] | null {
  const marked = lines.length > 3 && !mark.test(lines[0]) ? lines.slice(1) : lines;
  return marked.every((line) => mark.test(line)) ? marked.map((line) => line.replace(mark, "")) : null;
}

/** Clues such as `7` for `seven` are numbers too, but a list's own numbers count up from 1, perhaps more than once. */
function countsUp(lines: readonly string[]): boolean {
  const numbers = lines.flatMap((line) => NUMBER.exec(line)?.[1] ?? []).map(Number);
  return numbers.every((number, place) => number === 1 || number === numbers[place - 1] + 1);
}

function splitLine(line: string): string[] {
  const joined = line.replace(/\s/g, "");
  if (isEmoji(joined) && "Segmenter" in Intl)
    return Array.from(new Intl.Segmenter().segment(joined), ({ segment }) => segment);
  const separator = ["\t", ";", ",", "、", "|"].find((it) => line.includes(it)) ?? " ";
  return line.split(separator).map(tidyItem).filter(Boolean);
}

function cureFor(lines: readonly string[]): [Finding, string[] | null] {
  if (lines.length === 1) {
    const items = splitLine(lines[0]);
    // A few words are only the start of a list that is being typed.
    return ["one-line", items.length >= 8 ? items : null];
  }
  const first = cellsOf(lines[0]);
  if (first.length > 1 && isHeading(first)) return ["heading", lines.slice(1)];
  const unbulleted = without(BULLET, lines);
  return unbulleted ? ["bullets", unbulleted] : ["numbers", countsUp(lines) ? without(NUMBER, lines) : null];
}

/** What to offer a host who has pasted this text; `null` if it looks like a list already. */
export function offerFor(text: string): Offer | null {
  const lines = linesOf(text).filter((line) => /\S/.test(line));
  const [what, cured] = lines.length === 0 ? [] : cureFor(lines);
  if (!what || !cured) return null;
  return {
    finding: { code: "list-has", what },
    label: { code: "list-cure", what, count: cured.length },
    text: cured.join("\n"),
  };
}
