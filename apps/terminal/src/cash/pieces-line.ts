import type { CurrencyCode, Pieces } from "@fairdraw/core/money";
import { formatPieces } from "@fairdraw/core/money/cash";

/** Pieces for a narrow column, which may wrap between piles but never between a count and its piece. */
export function piecesLine(pieces: Pieces, currency: CurrencyCode): string {
  return formatPieces(pieces, currency).replaceAll(" × ", "\u00a0×\u00a0");
}
