#!/usr/bin/env node
import { createProgram, runProgram, withExamples } from "@fairdraw/cli";
import { runSelfTest, type SelfTestFlags } from "./self-test/command.ts";

const program = createProgram("fairdraw-tester")
  .description("Check Fairdraw's games, with no input and no terminal. Exits 1 if a check fails.")
  .option("--seed <text>", "the seed of every draw", "fairdraw")
  .option("--json", "print the results as JSON, and nothing else")
  .option("--plain", "print plain lines, as the tester always does")
  .option("--junit <file>", "also write the results as JUnit XML")
  .option("--force", "replace a report file that exists")
  .action((flags: SelfTestFlags) => runSelfTest(flags));

await runProgram(withExamples(program, "fairdraw-tester --junit results.xml"));
