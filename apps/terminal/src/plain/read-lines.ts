import { InputError } from "@fairdraw/core/base";
import { formatCount } from "@fairdraw/core/words";

/** Room for the longest seed and a command before it. A longer line may never end. */
const LONGEST_LINE = 10_000;

/** Windows PowerShell writes UTF-16, which shows in a byte-order mark or in the zero half of a letter. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  return "utf-8";
}

async function* decode(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let start: Uint8Array = new Uint8Array();
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of input) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    start = Buffer.concat([start, chunk]);
    // One byte cannot tell the encoding, but whoever sent an empty line is waiting for its answer.
    if (start.length < 2 && start[0] !== 0x0a) continue;
    decoder = new TextDecoder(encodingOf(start));
    yield decoder.decode(start, { stream: true });
  }
  yield decoder ? decoder.decode() : new TextDecoder().decode(start);
}

function checkLength(line: string): string {
  if (line.length <= LONGEST_LINE) return line;
  throw new InputError(`A line can have at most ${formatCount(LONGEST_LINE)} characters. Give one answer a line.`);
}

/**
 * The lines of an input as they arrive, in UTF-8 or UTF-16, with any line ends and no byte-order mark.
 * Leaving the loop, or calling `return`, lets go of the input.
 * @throws {@link InputError} as soon as a line is too long.
 */
export async function* readLines(input: AsyncIterable<Uint8Array> = process.stdin): AsyncGenerator<string, void> {
  let unfinished = "";
  let endedInReturn = false;
  for await (const text of decode(input)) {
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
