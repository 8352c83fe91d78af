#!/usr/bin/env node
import { createProgram, runProgram, withExamples } from "@fairdraw/cli";
import { type AuditFlags, addAuditOptions, refuseAuditFlags } from "./audit/flags.ts";
import type { SelfTestFlags } from "./self-test/command.ts";

/** The main command reads every flag, wherever it stands, and `audit` lists its own in its help. */
const program = createProgram("fairdraw-tester")
  .description("Check Fairdraw's games, with no input and no terminal. Exits 1 if a check fails.")
  .option("--seed <text>", 'the seed of every draw (default: "fairdraw"); with --module, of the code\'s Math.random')
  .option("--json", "print the results as JSON, and nothing else")
  .option("--plain", "show progress as plain lines")
  .option("--junit <file>", "also write the results as JUnit XML")
  .option("--html <file>", "also write the results as one web page, with heat maps")
  .option("--force", "replace a report file that exists")
  .action(async (flags: SelfTestFlags & AuditFlags) => {
    refuseAuditFlags(flags);
    (await import("./self-test/command.ts")).runSelfTest(flags);
  });

const audit = program
  .command("audit")
  .summary("test a log of draws, or a shuffle function, for bias")
  .description("Test a log of draws, one a row, or a shuffle function, for bias. Only a pass exits 0.")
  .argument("[file]", "the log, or - for standard input")
  .configureHelp({ showGlobalOptions: true })
  .action(async (file: string | undefined) => {
    const { runAudit } = await import("./audit/command.ts");
    await runAudit(file, program.opts<AuditFlags>(), new URL("module-runner.js", import.meta.url));
  });

addAuditOptions(program, audit);
withExamples(
  audit,
  "fairdraw-tester audit draws.csv --pick 5 --since 2015-10-07",
  "fairdraw-tester audit --module src/shuffle.js --html report.html",
  "python3 deal.py | fairdraw-tester audit -",
);
await runProgram(withExamples(program, "fairdraw-tester --junit results.xml", "fairdraw-tester audit draws.csv"));
