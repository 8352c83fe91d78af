import { encode } from "uqr";
import type { Area, Mark } from "../drawing.ts";
import { boxes, cellsOf } from "./areas.ts";
import { BLACK } from "./inks.ts";

/** A QR code that fills a square. It needs clear paper round it. */
export function qrCode(text: string, square: Area): Mark {
  // A long text gets the least error correction, which keeps its modules large enough to scan.
  const { data, size } = encode(text, { border: 0, ecc: text.length > 400 ? "L" : "M" });
  const isDark = data.flat();
  const modules = cellsOf(square, { rows: size, columns: size }).filter((_, place) => isDark[place]);
  return boxes(modules, { fill: BLACK });
}
