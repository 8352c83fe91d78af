import type { Caller } from "@fairdraw/core/bingo/caller";
import { planHandOuts } from "@fairdraw/core/bingo/evening";
import { checkEnding } from "../../paper/file-name.ts";
import { type FileOptions, writeCards } from "./write-cards.ts";

/** Prints from a set-up that is sound, and gives what the host is to be told with the warnings after it. */
async function withWarnings(
  { snapshot }: Caller,
  print: (warn: (warning: string) => void) => Promise<string>,
): Promise<string> {
  const { draftProblem } = snapshot();
  if (draftProblem) throw draftProblem;
  const warnings: string[] = [];
  const wrote = await print((warning) => warnings.push(warning));
  return [wrote, ...warnings].join(" ");
}

/**
 * Writes an evening's cards to a file, and only then enters them in its ledger.
 * @param run It starts at the next free card, unless `from` says otherwise. `again` allows cards that are on paper already.
 * @returns What to tell the host.
 * @throws `InputError` if the cards are out already, or the file cannot be written.
 */
export function printCards(
  caller: Caller,
  path: string,
  run: { from?: number; count: number; again?: boolean },
  options: FileOptions,
): Promise<string> {
  return withWarnings(caller, async (warn) => {
    const now = caller.snapshot();
    const [{ from, count }] = planHandOuts(now, { to: "paper", ...run, layout: null });
    checkEnding(path, "The file's name", ".pdf", ".csv");
    const { wrote, layout } = await writeCards(path, { evening: now.stock, from, count }, { ...options, warn });
    await caller.dispatch({ type: "hand-out", order: { ...run, to: "paper", from, layout } });
    return wrote;
  });
}

/**
 * Writes an evening's call sheets. Their draws are their own, so they give away no sealed game.
 * @returns What to tell the host.
 * @throws `InputError` if a choice is wrong, or the file cannot be written.
 */
export function printCallSheets(
  caller: Caller,
  path: string,
  { seed, ...options }: FileOptions & { seed?: string },
): Promise<string> {
  return withWarnings(caller, async (warn) => {
    const { writeCallSheet } = await import("./call-sheet-file.ts");
    const wrote = await writeCallSheet(path, { evening: caller.snapshot().view.settings, seed }, { ...options, warn });
    return `${wrote} They are for calling with no screen: the caller here draws an order of its own.`;
  });
}
