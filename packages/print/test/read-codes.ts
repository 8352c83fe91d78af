import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";

// Left to itself, the reader would download this.
const wasmBinary = readFileSync(createRequire(import.meta.url).resolve("zxing-wasm/reader/zxing_reader.wasm"));
prepareZXingModule({ overrides: { wasmBinary } });

/** The text of each QR code that ZXing finds in a PNG file's bytes, or in pixels with their width and height. */
export async function readCodes(picture) {
  return (await readBarcodes(picture, { formats: ["QRCode"] })).map(({ text }) => text);
}
