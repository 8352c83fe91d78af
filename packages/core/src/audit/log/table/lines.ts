import { InputError } from "../../../base/index.ts";
import { type Chunks, decodeStream } from "../../../text/index.ts";
import { isComment } from "./cells.ts";
import { isDocument, isRecord, linesOfDocument } from "./json.ts";

/** The largest log, the longest row of one, and the largest JSON document, which is held whole. */
const LOG_LIMITS = { bytes: 1_000_000_000, rowBytes: 1_000_000, document: 20_000_000 } as const;

/** A row of a log, with the number of the line on which it starts. */
export interface Line {
  number: number;
  text: string;
}

/** How a zip (xlsx, ods), an old Excel file, a PDF and gzip begin. */
const PACKED = ["PK\x03\x04", "\xd0\xcf\x11\xe0", "%PDF", "\x1f\x8b"];
/** Any other binary file soon has many characters that are zero or could not be decoded. */
const NOT_TEXT = /[\0\ufffd]/;
const LINE_END = /\r{0,2}\n|\r/;
const CLOSED_CELL = /(^|[,;\t|]) *"[^"]*(?:""[^"]*)*"(?!")/g;
const OPENED_CELL = /(^|[,;\t|]) *"/;
/** A cell may hold line breaks, but so many mean that its closing quote is missing. */
const MOST_LINES_IN_ROW = 50;

/**
 * Checks the size of a log, or of as much as has been read.
 * @throws {@link InputError} past 1 GB.
 */
export function checkLogSize(bytes: number): void {
  if (bytes > LOG_LIMITS.bytes) throw new InputError({ code: "log-too-large" }, "file");
}

function refuseBinary(): never {
  throw new InputError({ code: "log-not-text" }, "file");
}

async function* checked(chunks: Chunks): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of chunks) {
    if (bytes === 0 && PACKED.some((mark) => String.fromCharCode(...chunk.subarray(0, 4)).startsWith(mark)))
      refuseBinary();
    bytes += chunk.length;
    checkLogSize(bytes);
    yield chunk;
  }
}

function checkRowLength(text: string, line: number): void {
  const limit = LOG_LIMITS.rowBytes;
  if (text.length > limit || (text.length > limit / 3 && new TextEncoder().encode(text).length > limit)) {
    throw new InputError({ code: "line-too-long", line });
  }
}

function endsInsideQuotes(text: string): boolean {
  return (
    text.includes('"') && !isRecord(text) && !isComment(text) && OPENED_CELL.test(text.replace(CLOSED_CELL, "$1x"))
  );
}

/**
 * The rows of a log in batches, whatever its encoding and line ends. Only the current chunk is held.
 * @throws {@link InputError} if it is no text, is past a limit, or has a quote that never closes.
 */
export async function* readLines(chunks: Chunks): AsyncGenerator<Line[]> {
  let rest = "";
  let number = 0;
  let open: Line | undefined;
  let isJson: boolean | undefined;
  const unclosed = (line: Line): InputError => new InputError({ code: "quote-unclosed", line: line.number });
  const rowsOf = (texts: readonly string[]): Line[] => {
    const rows: Line[] = [];
    for (const text of texts) {
      number++;
      const row = open ? { number: open.number, text: `${open.text} ${text}` } : { number, text };
      checkRowLength(row.text, row.number);
      open = endsInsideQuotes(row.text) ? row : undefined;
      if (!open) rows.push(row);
      else if (number - open.number > MOST_LINES_IN_ROW) throw unclosed(open);
    }
    return rows;
  };

  for await (const piece of decodeStream(checked(chunks))) {
    if (number === 0 && piece.slice(0, 4096).split(NOT_TEXT).length > 9) refuseBinary();
    const text = rest + piece;
    isJson ??= isDocument(text.slice(0, 65_536));
    if (isJson) {
      if (text.length > LOG_LIMITS.document) throw new InputError({ code: "json-too-large" }, "file");
      rest = text;
      continue;
    }
    // A carriage return at the end may be half of a line end.
    const held = text.endsWith("\r\r") ? "\r\r" : text.endsWith("\r") ? "\r" : "";
    const whole = text.slice(0, text.length - held.length);
    const texts = whole.includes("\r") ? whole.split(LINE_END) : whole.split("\n");
    rest = texts.pop() + held;
    yield rowsOf(texts);
    checkRowLength(rest, number + 1);
  }
  // Old Windows programs end a file with Ctrl-Z.
  const last = rest.replace("\x1a", "");
  yield rowsOf(isJson ? linesOfDocument(last) : last.split(LINE_END));
  if (open) throw unclosed(open);
}
