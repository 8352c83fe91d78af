#!/usr/bin/env node
import { createProgram, runProgram } from "@fairdraw/cli";
import { shareFlags } from "./commands/flags.ts";
import { registerHome } from "./commands/home.ts";
import { COMMAND_FAMILIES } from "./commands/index.ts";

const program = createProgram("fairdraw");
for (const register of [registerHome, ...COMMAND_FAMILIES]) register(program);
shareFlags(program);
await runProgram(program);
