import { note } from "@fairdraw/cli";
import { writeWholeFile } from "@fairdraw/cli/held-file";
import { InputError } from "@fairdraw/core/base";
import { printable, quote } from "@fairdraw/core/words";
import { renderSVG, renderUnicodeCompact } from "uqr";
import { unusedPath } from "../saving/unused-path.ts";

/** The most that a QR code holds. */
const QR_BYTES = 2953;
/** A terminal of 24 lines needs one for the next command. */
const MOST_LINES = 23;
/** Why a link has no QR code. */
export const TOO_LONG_FOR_QR = "This link is too long for a QR code. Pass on the link itself.";

/** Whether a QR code can hold a text. */
export function fitsQr(text: string): boolean {
  return Buffer.byteLength(text) <= QR_BYTES;
}

/** A QR code for a dark ground, two rows of it to a line; `null` if the text is too long for one. */
export function qrLines(text: string): string[] | null {
  return fitsQr(text) ? renderUnicodeCompact(text, { border: 2 }).split("\n") : null;
}

/**
 * Writes a QR code as a picture, to show in a browser or to print.
 * @returns What to tell the host.
 * @throws {@link InputError} if the text is too long, or the file cannot be written.
 */
export function writeQr(text: string, path: string): string {
  if (!fitsQr(text)) throw new InputError(TOO_LONG_FOR_QR, "file");
  if (!/\.svg$/i.test(path))
    throw new InputError(`A QR code's name must end in .svg, and ${quote(path)} does not.`, "file");
  writeWholeFile(unusedPath(path), renderSVG(text, { border: 4 }));
  return `Wrote the QR code to ${printable(path)}. Open it in a browser, to show or print it.`;
}

/** The answer to a line that asks for a QR code: the code itself or, if a file is named, the news that it is written. */
export function drawOrWriteQr(text: string, path: string): string[] {
  if (path !== "") return [writeQr(text, path)];
  const lines = qrLines(text) ?? [TOO_LONG_FOR_QR];
  if (lines.length > MOST_LINES) {
    const size = `${Math.max(80, lines[0].length)}×${lines.length + 1}`;
    note(`warning: This QR code needs a window of ${size}. For a picture of it, add a name such as code.svg.`);
  }
  return lines;
}
