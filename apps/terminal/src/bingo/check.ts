import { EXIT_NO, print, printJson } from "@fairdraw/cli";
import { CardSet, checkCard, patternIn } from "@fairdraw/core/bingo/cards";
import { resultFact } from "@fairdraw/core/bingo/evening";
import { parseItemNumbers } from "@fairdraw/core/bingo/variants";
import { loadWords } from "@fairdraw/core/room-words";
import { required } from "../shell/flags.ts";
import { readLanguage, readVariant } from "./read-kind.ts";
import type { BingoFlags } from "./register.ts";
import { cardLines } from "./text/pictures.ts";

/** Runs `bingo check`. */
export async function printCheck(id: string, flags: BingoFlags): Promise<void> {
  const variant = await readVariant(flags);
  const card = new CardSet(required(flags.set, "--set", "FALL26"), variant.kind).cardById(id);
  const pattern = patternIn(variant, required(flags.pattern, "--pattern", "line"));
  const calls = parseItemNumbers(
    required(flags.called, "--called", variant.letters.length > 0 ? '"27 71 B9"' : '"7 2 9"'),
    variant,
  );
  const result = checkCard(card, pattern, calls);
  const { wins, completedOnCall, missing } = result;
  if (!wins) process.exitCode = EXIT_NO;
  if (flags.json) return printJson({ wins, completedOnCall, missing });
  const words = await loadWords(readLanguage(flags));
  print(words.tell(resultFact(card.id, result, variant)), ...(await cardLines(variant, card, result, calls, words)));
}
