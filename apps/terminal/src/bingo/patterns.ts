import { EXIT_NO, note, print, printJson } from "@fairdraw/cli";
import { range } from "@fairdraw/core/base";
import { findPatterns, type Pattern } from "@fairdraw/core/bingo/cards";
import { countOf, say } from "@fairdraw/core/words";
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

/** Runs `bingo patterns`. A search that finds none is a no, and lists none. */
export async function printPatterns(sought: string, flags: BingoFlags): Promise<void> {
  const variant = await readVariant(flags);
  const found = findPatterns(variant, sought);
  const patterns = found.isGuess ? [] : found.patterns;
  if (found.isGuess) {
    note(say({ code: "no-pattern-found", typed: sought, meant: found.patterns.map(({ name }) => name) }));
    process.exitCode = EXIT_NO;
  }
  if (flags.json) {
    const gridOf = (pattern: Pattern): string => patternRows(pattern).join("/").replaceAll(" ", "");
    printJson(patterns.map((it) => ({ name: it.name, title: it.title, ways: it.shapes.length, grid: gridOf(it) })));
    return;
  }
  for (const row of range(0, Math.ceil(patterns.length / ACROSS) - 1)) {
    print(...sideBySide(patterns.slice(ACROSS * row, ACROSS * (row + 1))), "");
  }
  if (!variant.ownPatterns || sought !== "") return;
  const { rows, example } = gridExample(variant);
  print(`For your own, type ${rows}. Add turn, mirror or move if those win too:`, `  --pattern "${example}"`);
}
