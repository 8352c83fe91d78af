import { EXIT_NO, note, print, printJson } from "@fairdraw/cli";
import { range } from "@fairdraw/core/base";
import { findPatterns, type Pattern } from "@fairdraw/core/bingo/cards";
import { loadWords, type RoomWords } from "@fairdraw/core/room-words";
import { say } from "@fairdraw/core/words";
import { readLanguage, readVariant } from "./read-kind.ts";
import type { BingoFlags } from "./register.ts";
import { gridExample, patternRows } from "./text/pictures.ts";

const WIDTH = 80;

/** An English title says no more than the name does. */
function sideBySide(patterns: readonly Pattern[], across: number, { language, say, titleOf }: RoomWords): string[] {
  const columns = patterns.map((pattern) => [
    pattern.name,
    ...(language === "en" ? [] : [titleOf(pattern)]),
    ...patternRows(pattern),
    say("ways-to-win", { count: pattern.shapes.length }),
  ]);
  return columns[0].map((_, row) =>
    columns
      .map((column) => column[row].padEnd(WIDTH / across))
      .join("")
      .trimEnd(),
  );
}

/** Runs `bingo patterns`. A search that finds none is a no, and lists none. */
export async function printPatterns(sought: string, flags: BingoFlags): Promise<void> {
  const variant = await readVariant(flags);
  const words = await loadWords(readLanguage(flags));
  const found = findPatterns(variant, sought);
  const patterns = found.isGuess ? [] : found.patterns;
  if (found.isGuess) {
    note(say({ code: "no-pattern-found", typed: sought, meant: found.patterns.map(({ name }) => name) }));
    process.exitCode = EXIT_NO;
  }
  if (flags.json) {
    const gridOf = (pattern: Pattern): string => patternRows(pattern).join("/").replaceAll(" ", "");
    printJson(
      patterns.map((it) => ({ name: it.name, title: words.titleOf(it), ways: it.shapes.length, grid: gridOf(it) })),
    );
    return;
  }
  const across = words.language === "en" ? 4 : 2;
  for (const row of range(0, Math.ceil(patterns.length / across) - 1)) {
    print(...sideBySide(patterns.slice(across * row, across * (row + 1)), across, words), "");
  }
  if (!variant.ownPatterns || sought !== "") return;
  const { rows, example } = gridExample(variant);
  print(`For your own, type ${rows}. Add turn, mirror or move if those win too:`, `  --pattern "${example}"`);
}
