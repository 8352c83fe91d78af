import { InputError } from "@fairdraw/core/base";
import { decodeStream } from "@fairdraw/core/text";
import { formatCount } from "@fairdraw/core/words";

/** Room for the longest seed and a command before it. A longer line may never end. */
const LONGEST_LINE = 10_000;

function checkLength(line: string): string {
  if (line.length <= LONGEST_LINE) return line;
  throw new InputError(`A line can have at most ${formatCount(LONGEST_LINE)} characters. Give one answer a line.`);
}

/**
 * The lines of an input as they arrive, with any line ends and no byte-order mark.
 * Leaving the loop, or calling `return`, lets go of the input.
 * @throws {@link InputError} as soon as a line is too long.
 */
export async function* readLines(input: AsyncIterable<Uint8Array> = process.stdin): AsyncGenerator<string, void> {
  let unfinished = "";
  let endedInReturn = false;
  for await (const text of decodeStream(input, true)) {
    if (text === "") continue;
    const rest = endedInReturn && text.startsWith("\n") ? text.slice(1) : text;
    endedInReturn = text.endsWith("\r");
    const lines = (unfinished + rest).split(/\r\n?|\n/).map((line) => line.replace(/^\ufeff/, ""));
    unfinished = lines.pop() ?? "";
    for (const line of lines) yield checkLength(line);
    checkLength(unfinished);
  }
  if (unfinished !== "") yield unfinished;
}
