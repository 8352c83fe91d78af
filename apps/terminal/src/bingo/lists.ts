import { print, printJson } from "@fairdraw/cli";
import { READY_MADE, type ReadyMade, readyMadeList } from "@fairdraw/core/lists";
import type { CommonFlags } from "../shell/flags.ts";

type Summary = Omit<ReadyMade, "lines"> & { count: number };

function tableLines(lists: readonly Summary[]): string[] {
  const width = Math.max(...lists.map(({ name }) => name.length));
  const lineOf = ({ name, count, size, summary }: Summary): string =>
    `${name.padEnd(width)} ${String(count).padStart(5)}  ${size}×${size}  ${summary}`;
  return [
    `${"Name".padEnd(width)} Items Size  What it holds`,
    ...lists.map(lineOf),
    "",
    "Play one on the size that suits it:  fairdraw bingo --list animals --size 3",
    "Copy one to edit:                    fairdraw bingo lists animals > mine.txt",
  ];
}

function printOne(name: string, json?: boolean): void {
  const { name: title, items } = readyMadeList(name);
  if (json) printJson({ title, items });
  else print(...READY_MADE.flatMap((entry) => (entry.title === title ? entry.lines() : [])));
}

function printAll(json?: boolean): void {
  const lists = READY_MADE.map(({ lines: _, ...entry }) => ({
    ...entry,
    count: readyMadeList(entry.name).items.length,
  }));
  if (json) printJson(lists);
  else print(...tableLines(lists));
}

/** Runs `bingo lists`. */
export function printLists(name: string | undefined, { json }: CommonFlags): void {
  if (name === undefined) printAll(json);
  else printOne(name, json);
}
