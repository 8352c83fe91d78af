import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { checkOutputPath } from "@fairdraw/cli";
import { writeWholeFile } from "@fairdraw/cli/held-file";
import type { Findings } from "@fairdraw/core/audit";
import { InputError } from "@fairdraw/core/base";
import { printable } from "@fairdraw/core/words";

/** The flags that choose the forms of a report. */
export interface ReportFlags {
  json?: boolean;
  junit?: string;
  html?: string;
  force?: boolean;
}

/** One audit, with all that a report shows of it. */
export interface Audited extends Findings {
  /** What was audited, such as a file's name. */
  subject: string;
  /** How the input was read, in sentences. */
  reading: string[];
}

/**
 * Checks, before any long work, that the reports can be written.
 * @param input A file that must survive, even with `--force`.
 * @throws {@link InputError} if not.
 */
export function checkReportPaths({ junit, html, force }: ReportFlags, input?: string): void {
  const identify = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));
  const taken = new Set(input === undefined ? [] : [identify(input)]);
  for (const path of [junit, html].filter((given) => given !== undefined)) {
    if (taken.has(identify(path)))
      throw new InputError(`${printable(path)} is named twice. Give each report a file of its own.`);
    checkOutputPath(path, force);
    taken.add(identify(path));
  }
}

/** Writes the reports that the flags ask for. */
export function writeReports(flags: ReportFlags, make: Record<"junit" | "html", () => string>): void {
  for (const form of ["junit", "html"] as const) {
    const path = flags[form];
    if (path !== undefined) writeWholeFile(path, make[form](), flags.force);
  }
}
