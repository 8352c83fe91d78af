import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { concatBytes } from "@noble/hashes/utils.js";
import Encoding from "encoding-japanese";

/** Bytes as they arrive. */
export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

type Decoder = InstanceType<typeof TextDecoder>;

const SAMPLE_BYTES = 4096;
const [LINE_FEED, SPACE, DELETE] = [0x0a, 0x20, 0x7f];

/**
 * The detector is one that reads structure. Those that weigh letters see no text in a table of numbers.
 * It takes any zero byte for UTF-16, so for that it is shown no more than the first line.
 */
function decoderFor(opening: Uint8Array, isLive: boolean): Decoder {
  const start = opening.subarray(0, 2 + (isLive ? 0 : Math.max(0, opening.indexOf(LINE_FEED))));
  const wide = Encoding.detect(start, ["UTF16LE", "UTF16BE"]);
  // A sample that ends with a line does not end with half a character.
  const end = opening.length < SAMPLE_BYTES ? 0 : opening.lastIndexOf(LINE_FEED, SAMPLE_BYTES);
  const lines = opening.subarray(0, end > 0 ? end : SAMPLE_BYTES);
  // The detector rules UTF-8 out at any control code, such as the form feed between the pages of a PDF's text.
  const spaced = lines.map((byte) => (byte < SPACE || byte === DELETE ? SPACE : byte));
  const narrow = isLive || Encoding.detect(spaced, "UTF8") ? "utf-8" : "windows-1252";
  return new TextDecoder(getBOMEncoding(opening) ?? (wide ? wide.replace("UTF", "utf-") : narrow));
}

/**
 * Text as it arrives in UTF-8, UTF-16 or Windows-1252, without its byte-order mark. Its first 4 kB tell which.
 * @param isLive Whether the sender may be waiting for an answer to each line. Its first two bytes must then do,
 * and they cannot show Windows-1252.
 */
export async function* decodeStream(chunks: Chunks, isLive = false): AsyncGenerator<string> {
  let decoder: Decoder | undefined;
  let held: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    held = decoder ? chunk : concatBytes(held, chunk);
    if (held.length >= (isLive ? 2 : SAMPLE_BYTES) || (isLive && held[0] === LINE_FEED))
      decoder ??= decoderFor(held, isLive);
    if (decoder) yield decoder.decode(held, { stream: true });
  }
  yield decoder ? decoder.decode() : decoderFor(held, isLive).decode(held);
}
