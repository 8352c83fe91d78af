import { print, printJson } from "@fairdraw/cli";
import { bingoCalls } from "@fairdraw/core/bingo/cards";
import { shownCalls } from "@fairdraw/core/bingo/evening";
import { parseWord } from "@fairdraw/core/random";
import { chooseAndTellSeed, chooseSeed } from "../shell/seed.ts";
import { readVariant } from "./read-kind.ts";
import type { BingoFlags } from "./register.ts";
import { callLines, itemsOf } from "./text/calls.ts";

/** Runs `bingo calls`. */
export async function printCalls(flags: BingoFlags): Promise<void> {
  const [variant, word] = [await readVariant(flags), parseWord(flags.word ?? "")];
  const seed = flags.json ? chooseSeed(flags) : chooseAndTellSeed(flags);
  const order = bingoCalls(seed, { ...variant.kind, word });
  // A seed that was made up must be told, or the calls could never be checked.
  if (flags.json) printJson({ ...(flags.seed === undefined && { seed }), ...order, ...itemsOf(variant) });
  else print(`Seal: ${order.seal}`, ...callLines(shownCalls({ ...order, over: true }, variant)));
}
