import type { LogFlags } from "@fairdraw/core/audit/log";
import { InputError } from "@fairdraw/core/base";
import { type Command, Option } from "commander";
import type { ReportFlags } from "../reports/files.ts";

/** The flags that choose and call a shuffle function. */
export interface ModuleFlags {
  module?: string;
  export?: string;
  items?: string;
  shuffles?: string;
}

/** The flags of `fairdraw-tester audit`. */
export interface AuditFlags extends LogFlags, ModuleFlags, ReportFlags {
  seed?: string;
  plain?: boolean;
}

type Described = readonly (readonly [flag: string, description: string])[];

const LOG_OPTIONS: Described = [
  ["--pool <range>", "the numbers that can be drawn, as in 1-69 (default: 1 to the highest seen)"],
  ["--pick <count>", "use only the first so many numbers of each draw"],
  ["--columns <list>", "the columns of the draw, by heading, key, letter or number, as in n1,n2 or 2-7"],
  ["--repeats", "an outcome may come more than once in a row, as with dice or digits"],
  ["--weights <list>", "how likely each outcome is, as in red=18,black=18,green=2, or equal"],
  ["--counts", "the log is a tally: an outcome and its count on each row"],
  ["--order", "the log is one long order of distinct numbers, such as a draft"],
  ["--since <date>", "use only the draws of this day and later"],
  ["--until <date>", "use only the draws of this day and earlier"],
  ["--date-order <order>", "dmy or mdy, for dates such as 01/02/2024"],
  ["--skip-bad-rows", "leave out rows that are no draw, and report them"],
];
const MODULE_OPTIONS: Described = [
  ["--module <file>", "run this JavaScript module, and test its shuffle function"],
  ["--export <name>", "the function's name (default: the default export)"],
  ["--items <count>", "how many items to shuffle (default: 52)"],
  ["--shuffles <count>", "how many shuffles to make (default: 300,000)"],
];

/** Lets the program read the flags of `audit` on either side of that word, and lists them in its help alone. */
export function addAuditOptions(program: Command, audit: Command): void {
  for (const [flag, description] of [...LOG_OPTIONS, ...MODULE_OPTIONS]) {
    program.addOption(new Option(flag).hideHelp());
    audit.option(flag, description);
  }
}

function refuse(options: Described, flags: AuditFlags, cure: string): void {
  const given = options.map(([flag]) => new Option(flag)).find((option) => option.attributeName() in flags);
  if (given) throw new InputError(`${given.long} ${cure}.`);
}

/** @throws {@link InputError} if the default run was given a flag of `audit`. */
export function refuseAuditFlags(flags: AuditFlags): void {
  refuse([...LOG_OPTIONS, ...MODULE_OPTIONS], flags, "belongs to the audit command. Add the word audit");
}

/** @throws {@link InputError} if flags for a log and for a module are mixed. */
export function refuseMixedFlags(flags: AuditFlags): void {
  if (flags.module === undefined) refuse(MODULE_OPTIONS, flags, "is for --module, not for a log. Leave it out");
  else refuse(LOG_OPTIONS, flags, "is for a log, not for --module. Leave it out");
}
