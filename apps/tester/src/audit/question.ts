import type { LogFlags, LogPreview, LogQuestion } from "@fairdraw/core/audit/log";
import { InputError } from "@fairdraw/core/base";
import { printable } from "@fairdraw/core/words";

const WIDTH = 80;
const WIDEST_CELL = 18;

function clip(text: string): string {
  const characters = [...printable(text)];
  return characters.length > WIDEST_CELL ? `${characters.slice(0, WIDEST_CELL - 1).join("")}…` : characters.join("");
}

/** The first rows under their column numbers. Columns that do not fit go on in a second block. */
function tableLines({ columns, rows }: LogPreview): string[] {
  const headings = columns.some(({ heading }) => heading !== "") ? [columns.map(({ heading }) => heading)] : [];
  const grid = [columns.map((_, i) => String(i + 1)), ...headings, ...rows.slice(0, 3)];
  const blocks = [grid.map(() => "")];
  for (const i of columns.keys()) {
    const cells = grid.map((row) => clip(row[i]));
    const width = Math.max(...cells.map((cell) => cell.length));
    if (blocks[blocks.length - 1][0].length + 2 + width > WIDTH) blocks.push(grid.map(() => ""));
    for (const [line, cell] of cells.entries()) blocks[blocks.length - 1][line] += `  ${cell.padEnd(width)}`;
  }
  return blocks.slice(0, 2).flatMap((block) => ["", ...block.map((line) => line.trimEnd())]);
}

/** Options as they are typed in a shell. */
function asFlags(choice: LogFlags): string {
  const flags = Object.entries(choice).map(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}`;
    if (value === true) return flag;
    return `${flag} ${/^[\p{L}\w.,=-]+$/u.test(value) ? value : `'${printable(value).replaceAll("'", "'\\''")}'`}`;
  });
  return flags.join(" ");
}

/** A question about a log, with its first rows and the flags of each answer. */
export function explainQuestion({ message, choices }: LogQuestion, preview: LogPreview | undefined): InputError {
  const lead = choices.length === 1 ? "If that fits, add:" : "Add the one that fits:";
  const answers = choices.length > 0 ? ["", lead, ...choices.map((choice) => `  ${asFlags(choice)}`)] : [];
  return new InputError([message, ...(preview ? tableLines(preview) : []), ...answers].join("\n"));
}
