import { print, printJson } from "@fairdraw/cli";
import { bingoCalls, parseBallCount } from "@fairdraw/core/bingo/cards";
import type { BallCount } from "@fairdraw/core/bingo/variants";
import { parseWord } from "@fairdraw/core/random";
import { chooseAndTellSeed, chooseSeed } from "../shell/seed.ts";
import type { BingoFlags } from "./register.ts";
import { callLines } from "./wording.ts";

/** What, beside the seed, the flags say about the order of the balls. */
function readCallOptions({ balls = "75", word = "" }: BingoFlags): { balls: BallCount; word: string } {
  return { balls: parseBallCount(balls), word: parseWord(word) };
}

/** Runs `bingo calls`. */
export function printCalls(flags: BingoFlags): void {
  const options = readCallOptions(flags);
  const seed = flags.json ? chooseSeed(flags) : chooseAndTellSeed(flags);
  const { seal, calls } = bingoCalls(seed, options);
  // A seed that was made up must be told, or the calls could never be checked.
  if (flags.json) printJson(flags.seed === undefined ? { seed, seal, calls } : { seal, calls });
  else print(`Seal: ${seal}`, ...callLines(calls, options.balls));
}
