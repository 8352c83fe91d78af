import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "@fairdraw/core/base";
import { createRandom, take } from "@fairdraw/core/random";
import { scratchFolder } from "./measure.ts";

/** Writes a million random seven-card hands, a byte for each card, and gives the file's path. */
export function randomHandsFile(): string {
  const [random, deck, hands] = [createRandom("bench"), range(0, 51), new Uint8Array(7_000_000)];
  for (let at = 0; at < hands.length; at += 7) hands.set(take(deck, 7, random), at);
  const file = join(scratchFolder(), "hands");
  writeFileSync(file, hands);
  return file;
}
