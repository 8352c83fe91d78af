#!/usr/bin/env node
import { createProgram, runProgram } from "@fairdraw/cli";
import { registerBag } from "./bag/register.ts";
import { registerBingo } from "./bingo/register.ts";
import { registerCash } from "./cash/register.ts";
import { registerHeads } from "./heads/register.ts";
import { JOBS } from "./home/jobs.ts";
import { registerHome } from "./home/register.ts";
import { registerPoker } from "./poker/register.ts";
import { registerRaffle } from "./raffle/register.ts";
import { shareFlags } from "./shell/flags.ts";
import { registerVerify } from "./verify/register.ts";
import { registerWeb } from "./web/register.ts";

// In the order of `--help`. Each only declares its flags and imports the rest when it runs, so that no command pays
// for another's code.
const FAMILIES = {
  [JOBS.bingo]: [registerBingo],
  [JOBS.raffle]: [registerRaffle],
  [JOBS.coins]: [registerHeads, registerBag],
  [JOBS.cards]: [registerPoker],
  [JOBS.cash]: [registerCash],
  [JOBS.check]: [registerVerify],
  More: [registerWeb],
};

const program = createProgram("fairdraw");
for (const [job, registers] of Object.entries(FAMILIES)) {
  program.commandsGroup(`${job}:`);
  for (const register of registers) register(program);
}
registerHome(program);
shareFlags(program);
await runProgram(program);
