import { print, printJson } from "@fairdraw/cli";
import { bingoCalls } from "@fairdraw/core/bingo/cards";
import { parseVariant } from "@fairdraw/core/bingo/variants";
import { parseWord } from "@fairdraw/core/random";
import { chooseAndTellSeed, chooseSeed } from "../shell/seed.ts";
import type { BingoFlags } from "./register.ts";
import { callLines } from "./text/wording.ts";

/** Runs `bingo calls`. */
export function printCalls(flags: BingoFlags): void {
  const [variant, word] = [parseVariant(flags.balls), parseWord(flags.word ?? "")];
  const seed = flags.json ? chooseSeed(flags) : chooseAndTellSeed(flags);
  const { seal, calls } = bingoCalls(seed, { ...variant.kind, word });
  // A seed that was made up must be told, or the calls could never be checked.
  if (flags.json) printJson(flags.seed === undefined ? { seed, seal, calls } : { seal, calls });
  else print(`Seal: ${seal}`, ...callLines(calls, variant));
}
