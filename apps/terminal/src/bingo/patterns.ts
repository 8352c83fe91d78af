import { print, printJson } from "@fairdraw/cli";
import { range } from "@fairdraw/core/base";
import { type Pattern, patternsIn } from "@fairdraw/core/bingo/cards";
import { countOf } from "@fairdraw/core/words";
import { readVariant } from "./read-kind.ts";
import type { BingoFlags } from "./register.ts";
import { gridExample, patternRows } from "./text/pictures.ts";

const ACROSS = 4;
const COLUMN_WIDTH = 20;

function sideBySide(patterns: readonly Pattern[]): string[] {
  const columns = patterns.map((pattern) => [
    pattern.name,
    ...patternRows(pattern),
    `${countOf(pattern.shapes.length, "way")} to win`,
  ]);
  return columns[0].map((_, row) =>
    columns
      .map((column) => column[row].padEnd(COLUMN_WIDTH))
      .join("")
      .trimEnd(),
  );
}

/** Runs `bingo patterns`. */
export async function printPatterns(flags: BingoFlags): Promise<void> {
  const variant = await readVariant(flags);
  const patterns = patternsIn(variant);
  if (flags.json) {
    const gridOf = (pattern: Pattern): string => patternRows(pattern).join("/").replaceAll(" ", "");
    printJson(patterns.map((it) => ({ name: it.name, title: it.title, ways: it.shapes.length, grid: gridOf(it) })));
    return;
  }
  for (const row of range(0, Math.ceil(patterns.length / ACROSS) - 1)) {
    print(...sideBySide(patterns.slice(ACROSS * row, ACROSS * (row + 1))), "");
  }
  if (!variant.ownPatterns) return;
  const { rows, example } = gridExample(variant);
  print(`For your own, type ${rows}. Add turn, mirror or move if those win too:`, `  --pattern "${example}"`);
}
