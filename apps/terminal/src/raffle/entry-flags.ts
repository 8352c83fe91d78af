import { note } from "@fairdraw/cli";
import { InputError } from "@fairdraw/core/base";
import type { RaffleDraft, RaffleReading } from "@fairdraw/core/raffle";
import { quote, say } from "@fairdraw/core/words";
import type { RaffleFlags } from "./register.ts";
import { readEntriesFile } from "./text/entries-file.ts";

/**
 * The entries that a file or the flags give; `undefined` if there are none.
 * @throws {@link InputError} if they give two kinds, or the file cannot be read.
 */
export async function readEntryFlags(
  file: string | undefined,
  { tickets }: RaffleFlags,
): Promise<Partial<RaffleDraft> | undefined> {
  if (file !== undefined && tickets !== undefined) {
    throw new InputError(
      `Give a file of names or --tickets, not both. If ${quote(file)} is part of the ranges, put them all in quotes.`,
    );
  }
  if (tickets !== undefined) return { source: "tickets", tickets, unsold: "" };
  return file === undefined ? undefined : readEntriesFile(file);
}

/** Why a command that was given no entries cannot draw. */
export function entriesMissing(): InputError {
  return new InputError('There are no entries. Give a file of names, or ranges as in --tickets "Blue 1-250".');
}

/** @throws {@link InputError} after naming every line that could not be read, if there is one. */
export function refuseUnreadLines({ problems }: Pick<RaffleReading, "problems">): void {
  if (problems.length === 0) return;
  for (const problem of problems.slice(0, -1)) note(`error: ${say(problem)}`);
  throw new InputError(problems[problems.length - 1]);
}
