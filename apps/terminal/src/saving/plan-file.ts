import { writeWholeFile } from "@fairdraw/cli/held-file";
import { attempt, InputError, LIMITS } from "@fairdraw/core/base";
import { type Caller, type Plan, planOf } from "@fairdraw/core/bingo/caller";
import { usualManner } from "@fairdraw/core/bingo/evening";
import { formatPlan, hasEvening, parseEveningLink, readPlan } from "@fairdraw/core/records";
import { printable } from "@fairdraw/core/words";
import { readUpToLimit } from "./read-bytes.ts";
import { unusedPath } from "./unused-path.ts";

/**
 * The plan in a plan's file, a saved evening or an evening's link. It changes none of them.
 * @throws {@link InputError}, with the file's name and the reason, if there is none.
 */
export function openPlan(fileOrLink: string): Plan {
  if (hasEvening(fileOrLink)) {
    const settings = parseEveningLink(fileOrLink);
    return { settings, pace: usualManner(settings).pace };
  }
  const bytes = readUpToLimit(fileOrLink, LIMITS.savedGameBytes);
  const plan = attempt(() => readPlan(bytes));
  if (plan.ok) return plan.value;
  throw new InputError(`Cannot read ${printable(fileOrLink)}. ${plan.error.message}`, "file");
}

/**
 * Writes an evening's plan to a new file.
 * @returns What to tell the host.
 * @throws {@link InputError} if the set-up has a mistake, or the file cannot be written.
 */
export function writePlan(caller: Caller, path: string): string {
  const { draftProblem, pace } = caller.snapshot();
  if (draftProblem) throw draftProblem;
  writeWholeFile(unusedPath(path), formatPlan(planOf(caller.saved()[0], pace)));
  return `Wrote the plan to ${printable(path)}. It holds no seed, so it can be shared.`;
}
