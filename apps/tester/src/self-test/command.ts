import { checkOutputPath, EXIT_NO, print, printJson, writeOutputFile } from "@fairdraw/cli";
import { Checklist, type CheckResult, GameOfChanceTester } from "@fairdraw/core/checks";
import { printable } from "@fairdraw/core/input";
import { parseSeed } from "@fairdraw/core/random";
import { toJunit } from "../junit.ts";
import { checkCountHeads } from "./count-heads-checks.ts";
import { checkMoneyBag } from "./money-bag-customer.ts";
import { FAIRDRAW, type Subjects } from "./subjects.ts";

/** The flags of `fairdraw-tester` with no subcommand. */
export interface SelfTestFlags {
  seed: string;
  json?: boolean;
  junit?: string;
  force?: boolean;
}

function runChecks(subjects: Subjects, seed: string, show: (line: string) => void): CheckResult[] {
  const tester = new GameOfChanceTester({ deck: subjects.deck(seed), bingoSet: subjects.bingoSet(seed), print: show });
  const results = tester.run();
  const list = new Checklist(show);
  checkMoneyBag(subjects.MoneyBag, list);
  checkCountHeads(subjects.countHeadsGame, seed, list);
  return [...results, ...list.results()];
}

/** Checks the games, reports as the flags ask, and sets the exit code. */
export function runSelfTest(flags: SelfTestFlags, subjects: Subjects = FAIRDRAW): void {
  const seed = parseSeed(flags.seed);
  if (flags.junit !== undefined) checkOutputPath(flags.junit, flags.force);
  const show = flags.json ? (): void => {} : print;

  show(`Seed: ${printable(seed)}`);
  const checks = runChecks(subjects, seed, show);
  const failed = checks.filter((check) => !check.ok).length;
  const passed = checks.length - failed;

  if (flags.junit !== undefined) writeOutputFile(flags.junit, toJunit("fairdraw-tester", checks), flags.force);
  if (flags.json) printJson({ seed, passed, failed, checks });
  else print("", `${passed} passed, ${failed} failed`);
  if (failed > 0) process.exitCode = EXIT_NO;
}
