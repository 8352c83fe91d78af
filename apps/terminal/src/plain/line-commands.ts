import { setImmediate } from "node:timers/promises";
import { EXIT_BAD_INPUT, note, printEach } from "@fairdraw/cli";
import { InputError, tidy } from "@fairdraw/core/base";
import { listInWords, quote } from "@fairdraw/core/words";
import { readLines } from "./read-lines.ts";

/** One thing that a line can ask for in plain mode. */
export interface LineCommand {
  /** Its name and what may follow, such as `deal [HANDS]`. After a bare name, nothing may. */
  usage: string;
  summary: string;
  /** Whether no more lines are read after it. */
  ends?: boolean;
  /** Keeps it out of the refusal of an unknown line, whose text scripts may match. */
  onlyInHelp?: boolean;
  /**
   * @param rest What followed the name, as typed, without the spaces round it.
   * @returns What to print.
   * @throws {@link InputError} to refuse the line.
   */
  run: (rest: string) => string | string[] | Promise<string | string[]>;
}

/** What a game may do round each line. */
export interface LineHooks {
  /** Gives the command that a line stands for. One that stays empty is passed over. */
  expand?: (line: string) => string;
  /** Runs when a command has done its work, before its answer is printed. */
  afterRun?: () => void;
  /** Whether refused lines are part of ordinary play, and leave the exit code alone. */
  forgives?: boolean;
}

function nameOf(command: LineCommand): string {
  return command.usage.split(" ")[0];
}

function withHelp(commands: readonly LineCommand[], ...last: LineCommand[]): LineCommand[] {
  const all: LineCommand[] = [
    ...commands,
    { usage: "help", summary: "Show this list", run: () => all.map(describe) },
    ...last,
  ];
  const width = Math.max(...all.map(({ usage }) => usage.length));
  const describe = ({ usage, summary }: LineCommand): string => `${usage.padEnd(width)}  ${summary}`;
  return all;
}

const SHORT_NAMES = new Map([
  ["?", "help"],
  ["q", "quit"],
  ["exit", "quit"],
]);

function findCommand(commands: readonly LineCommand[], word: string, rest: string): LineCommand {
  const name = SHORT_NAMES.get(word) ?? word;
  const command = commands.find((candidate) => nameOf(candidate) === name);
  if (!command) {
    const names = commands.filter(({ onlyInHelp }) => !onlyInHelp).map(nameOf);
    throw new InputError(`${quote(word)} is not a command. Use ${listInWords(names, "or")}.`);
  }
  if (command.usage === name && tidy(rest) !== "") {
    throw new InputError(`Nothing may follow ${name}, but ${quote(rest)} does. Give one command a line.`);
  }
  return command;
}

function splitLine(line: string): [word: string, rest: string] {
  const [first] = line.trim().split(/\s/, 1);
  return [tidy(first).toLowerCase(), line.trim().slice(first.length).trim()];
}

/**
 * Runs one of the commands that can follow another's name, as `draw` follows `raffle`. `help` lists them.
 * @throws {@link InputError} if the line is none of them, or it is refused.
 */
export function runSubcommand(commands: readonly LineCommand[], line: string): ReturnType<LineCommand["run"]> {
  const [word, rest] = splitLine(line);
  return findCommand(withHelp(commands), word, rest).run(rest);
}

/**
 * Reads one command a line until the input ends. A refused line is explained on standard error and the
 * next is read; a script then gets exit code 2, since it may not have noticed.
 */
export async function runLineCommands(
  commands: readonly LineCommand[],
  { expand, afterRun, forgives = false }: LineHooks = {},
): Promise<void> {
  const all = withHelp(commands, {
    usage: "quit",
    summary: "Leave, as the end of input does",
    ends: true,
    run: () => [],
  });
  if (process.stdin.isTTY) note("Type one command a line. help lists them, and quit leaves.");
  const refuse = (error: InputError): void => {
    note(`error: ${error.message}`);
    if (!forgives && !process.stdin.isTTY) process.exitCode = EXIT_BAD_INPUT;
  };
  for await (const typed of readLines(process.stdin, refuse)) {
    // A signal is only heard between turns of the event loop, and a script's lines come thousands to a turn.
    await setImmediate();
    const [word, rest] = splitLine(expand?.(typed) ?? typed);
    if (word === "") continue;
    try {
      const command = findCommand(all, word, rest);
      const answer = await command.run(rest);
      afterRun?.();
      await printEach([answer].flat().map((text) => `${text}\n`));
      if (command.ends) return;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refuse(error);
    }
  }
}
