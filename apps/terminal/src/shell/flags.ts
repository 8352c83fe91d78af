import { InputError } from "@fairdraw/core/base";
import { listInWords, quote } from "@fairdraw/core/words";
import type { Command } from "commander";

/** The flags that many commands have. */
export interface CommonFlags {
  seed?: string;
  json?: boolean;
  plain?: boolean;
}

/** For `command.option(...SEED_FLAG)`. */
export const SEED_FLAG = ["--seed <text>", "any text; the same seed gives the same draws"] as const;
/** For `command.option(...JSON_FLAG)`. */
export const JSON_FLAG = ["--json", "print one JSON value and nothing else"] as const;
/** For `command.option(...SAVE_FLAG)`, where a game is saved once. */
export const SAVE_FLAG = ["--save <file>", "save a record, which fairdraw verify replays"] as const;
/** For `command.option(...FORCE_FLAG)`. */
export const FORCE_FLAG = ["--force", "replace the file if it exists"] as const;
/** Every command has it. */
const PLAIN_FLAG = ["--plain", "plain lines, with no colour or animation"] as const;

/** A command as it is typed, such as `fairdraw poker deal`. */
export function fullName(command: Command): string {
  return command.parent ? `${fullName(command.parent)} ${command.name()}` : command.name();
}

/** A command and all the commands under it. */
export function withSubcommands(command: Command): Command[] {
  return [command, ...command.commands.flatMap(withSubcommands)];
}

/**
 * The value of a flag that must be given. Commander's `requiredOption` would miss one that a parent has read.
 * @throws {@link InputError} if it is missing.
 */
export function required(value: string | undefined, flag: string, example: string): string {
  if (value === undefined) throw new InputError(`${flag} is missing. Add it, as in ${flag} ${example}.`);
  return value;
}

function takesOnlySubcommands({ commands, registeredArguments }: Command): boolean {
  return commands.length > 0 && registeredArguments.length === 0;
}

function refuseUnknownSubcommand(command: Command): void {
  if (!takesOnlySubcommands(command) || command.args.length === 0) return;
  const names = listInWords(
    command.commands.map((subcommand) => subcommand.name()),
    "or",
  );
  throw new InputError(`${fullName(command)} has no command ${quote(command.args[0])}. Use ${names}, or add --help.`);
}

function takeFlagsFromParents(command: Command): void {
  for (let parent = command.parent; parent; parent = parent.parent) {
    for (const option of parent.options) {
      const name = option.attributeName();
      if (parent.getOptionValueSource(name) !== "cli") continue;
      if (!command.options.some((own) => own.long === option.long)) {
        throw new InputError(`${fullName(command)} takes no ${option.long}. Add --help to see what is allowed.`);
      }
      command.setOptionValueWithSource(name, parent.getOptionValue(name), "cli");
    }
  }
}

/**
 * Makes flags work before or after a subcommand. Commander gives a flag to the first command that
 * knows it; this hands it on to the command that runs, or refuses it if that has no use for it.
 */
export function shareFlags(program: Command): void {
  for (const command of withSubcommands(program)) {
    command.option(...PLAIN_FLAG);
    if (takesOnlySubcommands(command)) command.allowExcessArguments();
  }
  program.hook("preAction", (_program, command) => {
    refuseUnknownSubcommand(command);
    takeFlagsFromParents(command);
  });
}

/** The codes are spelled out, since loading the list would slow the start of every command. A test holds them to core's. */
export const LANGUAGE_FLAG = ["--language <code>", "the room's: en, es, fr or de (default: en)"] as const;
