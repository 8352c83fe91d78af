import { renderUnicodeCompact } from "uqr";

/** The most that a QR code holds. */
const QR_BYTES = 2953;

/** A QR code for a dark ground, two rows of it to a line; `null` if the text is too long for one. */
export function qrLines(text: string): string[] | null {
  return Buffer.byteLength(text) > QR_BYTES ? null : renderUnicodeCompact(text, { border: 2 }).split("\n");
}
