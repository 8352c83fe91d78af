import { EXIT_NO, print, printJson } from "@fairdraw/cli";
import { CardSet, checkCard, parseBallCount, parseBalls, parsePattern } from "@fairdraw/core/bingo/cards";
import { describeResult } from "@fairdraw/core/bingo/evening";
import { required } from "../shell/flags.ts";
import { cardLines } from "./pictures.ts";
import type { BingoFlags } from "./register.ts";

/** Runs `bingo check`. */
export function printCheck(id: string, flags: BingoFlags): void {
  const balls = parseBallCount(flags.balls ?? "75");
  const card = new CardSet(required(flags.set, "--set", "FALL26"), { balls }).cardById(id);
  const pattern = parsePattern(required(flags.pattern, "--pattern", "line"), balls);
  const calls = parseBalls(required(flags.called, "--called", '"27 71 B9"'), balls);
  const result = checkCard(card, pattern, calls);
  const { wins, completedOnCall, missing } = result;
  if (!wins) process.exitCode = EXIT_NO;
  if (flags.json) printJson({ wins, completedOnCall, missing });
  else print(describeResult(card.id, result, balls), ...cardLines(card, result, calls));
}
