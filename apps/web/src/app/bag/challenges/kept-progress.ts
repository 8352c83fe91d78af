import { LIMITS } from "@fairdraw/core/base";
import {
  isSameSheet,
  LEVELS,
  OUTCOMES,
  type Progress,
  SHEET_LENGTH,
  type Sheet,
  startSheet,
} from "@fairdraw/core/money/challenges";
import { parseSeed } from "@fairdraw/core/random";
import * as z from "zod/mini";
import { readStored, type StorageKey, writeStored } from "@/browser/storage.ts";

const MOST_KEPT = 30;
const COUNT = z.int().check(z.gte(0), z.lte(LIMITS.piecesOfOneDenomination));

/** The sheets that were worked on in this browser, the latest first. */
export const KEPT_PROGRESS: StorageKey<Progress[]> = {
  name: "fairdraw/bag-challenges/1",
  schema: z.array(
    z.object({
      seed: z.pipe(z.string(), z.transform(parseSeed)),
      level: z.literal(LEVELS),
      outcomes: z.array(z.literal(OUTCOMES)).check(z.maxLength(SHEET_LENGTH)),
      coins: z.tuple([COUNT, COUNT, COUNT, COUNT]),
      tries: COUNT,
      stage: z.literal(["choosing", "checked", "shown"]),
    }),
  ),
  fallback: [],
};

/** Where a sheet was left, or else its start. */
export function progressOn(sheet: Sheet, kept: readonly Progress[]): Progress {
  return kept.find((other) => isSameSheet(other, sheet)) ?? startSheet(sheet);
}

/** Changes what is kept of a sheet. It reads storage afresh, since a quick tap can come before a render. */
export function changeProgress(sheet: Sheet, change: (before: Progress) => Progress): void {
  const kept = readStored(KEPT_PROGRESS);
  const others = kept.filter((other) => !isSameSheet(other, sheet));
  writeStored(KEPT_PROGRESS, [change(progressOn(sheet, kept)), ...others].slice(0, MOST_KEPT));
}
