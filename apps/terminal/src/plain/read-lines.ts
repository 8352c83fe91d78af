import { InputError } from "@fairdraw/core/base";
import { decodeStream } from "@fairdraw/core/text";
import { formatCount } from "@fairdraw/core/words";

/** Room for the longest seed and a command before it. */
const LONGEST_LINE = 10_000;
/** A line that has run on for this long will never end. */
const ENDLESS_LINE = 200_000_000;

function tooLong(): InputError {
  return new InputError(`A line can have at most ${formatCount(LONGEST_LINE)} characters. Give one answer a line.`);
}

function stop(error: InputError): never {
  throw error;
}

/**
 * The lines of an input as they arrive, with any line ends and no byte-order mark.
 * Leaving the loop, or calling `return`, lets go of the input.
 * @param refuse Hears of a line as soon as it is too long. Unless it throws, as by default, that line is passed over.
 * @throws {@link InputError} if a line never ends.
 */
export async function* readLines(
  input: AsyncIterable<Uint8Array> = process.stdin,
  refuse: (error: InputError) => void = stop,
): AsyncGenerator<string, void> {
  let unfinished = "";
  let passedOver = 0;
  let endedInReturn = false;
  const isTaken = (line: string): boolean => {
    if (passedOver === 0 && line.length > LONGEST_LINE) refuse(tooLong());
    return passedOver === 0 && line.length <= LONGEST_LINE;
  };
  for await (const text of decodeStream(input, true)) {
    if (text === "") continue;
    const rest = endedInReturn && text.startsWith("\n") ? text.slice(1) : text;
    endedInReturn = text.endsWith("\r");
    const lines = (unfinished + rest).split(/\r\n?|\n/).map((line) => line.replace(/^\ufeff/, ""));
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      if (isTaken(line)) yield line;
      passedOver = 0;
    }
    if (!isTaken(unfinished)) [passedOver, unfinished] = [passedOver + unfinished.length, ""];
    if (passedOver > ENDLESS_LINE) throw tooLong();
  }
  if (unfinished !== "") yield unfinished;
}
