import { print } from "@fairdraw/cli";
import { InputError } from "@fairdraw/core/base";
import { writeCallSheet } from "./cards/call-sheet-file.ts";
import { readSaved } from "./read-cards.ts";
import { readSettings } from "./read-flags.ts";
import { readListFlags } from "./read-kind.ts";
import type { CallsFlags } from "./register.ts";

/** Runs `bingo calls --pdf`. */
export async function makeCallSheet(path: string, flags: CallsFlags): Promise<void> {
  if (flags.json) throw new InputError("--pdf takes the place of --json. Give one or the other.");
  const { saved } = flags.evening === undefined ? {} : await readSaved(flags.evening);
  const evening = readSettings(flags, saved, (await readListFlags(flags, saved?.list)).list);
  print(await writeCallSheet(path, { evening, seed: flags.seed, word: flags.word }, flags));
}
