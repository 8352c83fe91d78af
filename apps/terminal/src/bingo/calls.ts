import { print, printJson } from "@fairdraw/cli";
import { InputError } from "@fairdraw/core/base";
import { bingoCalls } from "@fairdraw/core/bingo/cards";
import { shownCalls } from "@fairdraw/core/bingo/evening";
import { parseWord } from "@fairdraw/core/random";
import { chooseAndTellSeed, chooseSeed } from "../shell/seed.ts";
import { flagOf, readVariant } from "./read-kind.ts";
import type { CallsFlags } from "./register.ts";
import { callLines, itemsOf } from "./text/calls.ts";

const PDF_FLAGS = [
  "force",
  "paper",
  "look",
  "title",
  "set",
  "game",
  "currency",
  "evening",
  "careHome",
  "sponsor",
  "accent",
  "logo",
];

/** Runs `bingo calls`. */
export async function printCalls(flags: CallsFlags): Promise<void> {
  if (flags.pdf !== undefined) return (await import("./call-sheet.ts")).makeCallSheet(flags.pdf, flags);
  const idle = PDF_FLAGS.find((name) => name in flags);
  if (idle) throw new InputError(`${flagOf(idle, true)} is for a call sheet. Add --pdf calls.pdf, or leave it out.`);
  const [variant, word] = [await readVariant(flags), parseWord(flags.word ?? "")];
  const seed = flags.json ? chooseSeed(flags) : chooseAndTellSeed(flags);
  const order = bingoCalls(seed, { ...variant.kind, word });
  // A seed that was made up must be told, or the calls could never be checked.
  if (flags.json) printJson({ ...(flags.seed === undefined && { seed }), ...order, ...itemsOf(variant) });
  else print(`Seal: ${order.seal}`, ...callLines(shownCalls({ ...order, over: true }, variant)));
}
