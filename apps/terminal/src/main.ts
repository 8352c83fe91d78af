#!/usr/bin/env node
import { createProgram, runProgram } from "@fairdraw/cli";
import { COMMAND_FAMILIES } from "./commands.ts";
import { registerHome } from "./home/register.ts";
import { shareFlags } from "./shell/flags.ts";

const program = createProgram("fairdraw");
for (const register of [registerHome, ...COMMAND_FAMILIES]) register(program);
shareFlags(program);
await runProgram(program);
