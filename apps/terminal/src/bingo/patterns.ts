import { print, printJson } from "@fairdraw/cli";
import { range } from "@fairdraw/core/base";
import { bingoPatterns, type Pattern, parseBallCount } from "@fairdraw/core/bingo/cards";
import { countOf } from "@fairdraw/core/words";
import { patternRows } from "./pictures.ts";
import type { BingoFlags } from "./register.ts";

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
export function printPatterns(flags: BingoFlags): void {
  const balls = parseBallCount(flags.balls ?? "75");
  const patterns = bingoPatterns(balls);
  if (flags.json) {
    const gridOf = (pattern: Pattern): string => patternRows(pattern).join("/").replaceAll(" ", "");
    printJson(patterns.map((it) => ({ name: it.name, title: it.title, ways: it.shapes.length, grid: gridOf(it) })));
    return;
  }
  for (const row of range(0, Math.ceil(patterns.length / ACROSS) - 1)) {
    print(...sideBySide(patterns.slice(ACROSS * row, ACROSS * (row + 1))), "");
  }
  if (balls === 90) return;
  print(
    "For your own, type five rows. Add turn, mirror or move if those win too:",
    '  --pattern "Hook: XXX../X..../X..../...../..... turn mirror"',
  );
}
