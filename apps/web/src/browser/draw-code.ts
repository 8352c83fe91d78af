import { encode } from "uqr";

/** What the largest code holds at the lowest level of error correction. */
const MOST_BYTES = 2953;
/** The blank margin that the standard asks for, in squares. */
const QUIET_ZONE = 4;

/** A QR code's width in squares, and its dark squares as an SVG path. */
export interface DrawnCode {
  size: number;
  path: string;
}

/** Whether a text is short enough for a QR code. */
export function fitsCode(text: string): boolean {
  return new TextEncoder().encode(text).length <= MOST_BYTES;
}

/** The QR code of a text; `null` if the text is too long for one. */
export function drawCode(text: string): DrawnCode | null {
  if (!fitsCode(text)) return null;
  const { size, data } = encode(text, { border: QUIET_ZONE, boostEcc: true });
  const runs = data.flatMap((row, y) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map(
      ({ 0: run, index }) => `M${index} ${y}h${run.length}v1H${index}z`,
    ),
  );
  return { size, path: runs.join("") };
}
