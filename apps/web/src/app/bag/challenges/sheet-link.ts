import { makeFragment } from "@fairdraw/core/links";
import type { Sheet } from "@fairdraw/core/money/challenges";

/** The part of a sheet's link from the `#` on. */
export function sheetFragment({ seed, level }: Sheet): string {
  return makeFragment({ seed, level });
}

/** Opens a sheet by its link, where a reload finds it and Back leaves it. */
export function goToSheet(sheet: Sheet): void {
  window.location.hash = sheetFragment(sheet);
}
