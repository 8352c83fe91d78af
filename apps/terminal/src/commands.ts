import type { Command } from "commander";
import { registerBag } from "./bag/register.ts";
import { registerBingo } from "./bingo/register.ts";
import { registerCash } from "./cash/register.ts";
import { registerHeads } from "./heads/register.ts";
import { registerPoker } from "./poker/register.ts";
import { registerVerify } from "./verify/register.ts";
import { registerWeb } from "./web/register.ts";

/**
 * The families of commands, in the order of `--help`. Each only declares its flags and imports the
 * rest when it runs, so that no command pays for another's code.
 */
export const COMMAND_FAMILIES: readonly ((program: Command) => void)[] = [
  registerBingo,
  registerPoker,
  registerHeads,
  registerBag,
  registerCash,
  registerVerify,
  registerWeb,
];
