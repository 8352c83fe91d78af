import { EXIT_NO, print, printJson } from "@fairdraw/cli";
import { Checklist, GameOfChanceTester, TESTED_TICKETS } from "@fairdraw/core/audit/tester";
import { parseTickets } from "@fairdraw/core/raffle";
import { parseSeed } from "@fairdraw/core/random";
import { printable } from "@fairdraw/core/words";
import { checkReportPaths, type ReportFlags, writeReports } from "../reports/files.ts";
import { selfTestPage } from "../reports/html.ts";
import { toJunit } from "../reports/junit.ts";
import { checkCountHeads } from "./count-heads-checks.ts";
import { checkFairness } from "./fairness-checks.ts";
import { checkMoneyBag } from "./money-bag-customer.ts";
import { FAIRDRAW, type Subjects } from "./subjects.ts";

/** Four times what it takes to show the faintest of the usual faults, `byte % n`. */
const DRAWS = 20_000;

/** The flags of `fairdraw-tester` with no subcommand. */
export interface SelfTestFlags extends ReportFlags {
  seed?: string;
}

/**
 * Checks the games, reports as the flags ask, and sets the exit code.
 * @param draws How many draws each audit of fairness makes.
 */
export function runSelfTest(flags: SelfTestFlags, subjects: Subjects = FAIRDRAW, draws: number = DRAWS): void {
  const seed = parseSeed(flags.seed ?? "fairdraw");
  checkReportPaths(flags);
  // A check prints its outcome as it ends, so those lines mark the laps.
  const laps = [performance.now()];
  function show(line: string): void {
    if (/^ {2}(ok|FAIL) /.test(line)) laps.push(performance.now());
    if (!flags.json) print(line);
  }

  show(`Seed: ${printable(seed)}`);
  const tester = new GameOfChanceTester({
    deck: subjects.deck(seed),
    bingoSet: subjects.bingoSet(seed),
    drum: subjects.drum(parseTickets(TESTED_TICKETS), seed),
    print: show,
  });
  const interfaceChecks = tester.run();
  const list = new Checklist(show);
  checkMoneyBag(subjects.MoneyBag, list);
  checkCountHeads(subjects.countHeadsGame, seed, list);
  const audits = checkFairness(subjects, { seed, draws }, list);

  const checks = [...interfaceChecks, ...list.results()];
  const failed = checks.filter((check) => !check.ok).length;
  const passed = checks.length - failed;
  const tally = `${passed} passed, ${failed} failed`;
  writeReports(flags, {
    junit: () =>
      toJunit(
        "fairdraw-tester",
        checks.map((check, i) => ({ ...check, ms: laps[i + 1] - laps[i] })),
      ),
    html: () => selfTestPage(seed, tally, checks, audits),
  });
  if (failed > 0) process.exitCode = EXIT_NO;
  if (flags.json) printJson({ seed, passed, failed, checks });
  else print("", tally);
}
