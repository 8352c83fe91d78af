import { InputError } from "@fairdraw/core/base";
import { printable } from "@fairdraw/core/words";
import { Command, CommanderError } from "commander";
import { note } from "./output.ts";

/** The package's version, which the bundler fills in. */
declare const FAIRDRAW_VERSION: string;

/** The exit code of a command whose answer is no: a check failed, or a claim does not win. */
export const EXIT_NO = 1;
/** The exit code for bad input or usage. */
export const EXIT_BAD_INPUT = 2;
/** The exit code for a fault in Fairdraw itself, as in `sysexits.h`. A script must not take it for an answer. */
const EXIT_FAULT = 70;

/** A program with the conventions that both commands share. Its subcommands inherit them. */
export function createProgram(name: string): Command {
  return new Command(name)
    .version(FAIRDRAW_VERSION)
    .exitOverride()
    .showHelpAfterError("Add --help to see what is allowed.")
    .configureOutput({ outputError: (text, write) => write(text.split("\n").map(printable).join("\n")) });
}

/** Adds examples to a command's `--help`. */
export function withExamples(command: Command, ...examples: string[]): Command {
  const lines = examples.map((example) => `  ${example}`).join("\n");
  return command.addHelpText("after", `\nExample${examples.length > 1 ? "s" : ""}:\n${lines}`);
}

/** Says what went wrong, with no stack trace, and gives the exit code for it. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  if (error instanceof InputError) {
    note(`error: ${error.message}`);
    return EXIT_BAD_INPUT;
  }
  note(`Fairdraw met a fault of its own: ${printable(error instanceof Error ? error.message : String(error))}`);
  return EXIT_FAULT;
}

/** Runs a program on the process's arguments, and turns whatever it throws into a message and an exit code. */
export async function runProgram(program: Command): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code === "EPIPE") process.exit();
      process.exit(report(new InputError(`Cannot write the output: ${error.message}.`)));
    });
  }
  process.on("uncaughtException", (error) => process.exit(report(error)));
  try {
    await program.parseAsync();
  } catch (error) {
    process.exitCode = report(error);
  }
}
