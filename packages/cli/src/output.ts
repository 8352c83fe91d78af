import { once } from "node:events";

/** Prints lines on standard output. */
export function print(...lines: string[]): void {
  process.stdout.write(`${lines.join("\n")}\n`);
}

/** Prints one JSON value on standard output. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

/** Prints a line on standard error, where it stays out of a script's way. */
export function note(line: string): void {
  process.stderr.write(`${line}\n`);
}

/** Prints a long run of text piece by piece, never faster than its reader takes it, so that memory stays flat. */
export async function printEach(pieces: Iterable<string>): Promise<void> {
  for (const piece of pieces) {
    if (!process.stdout.write(piece)) await once(process.stdout, "drain");
  }
}
