import { countOf } from "@fairdraw/core/words";
import type { Paper } from "@fairdraw/print";

/** An amount of paper, as in `3 sheets of A4`. */
export function describeSheets(count: number, paper: Paper): string {
  return `${countOf(count, "sheet")} of ${paper === "a4" ? "A4" : "Letter"}`;
}
