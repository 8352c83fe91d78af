import { EXIT_NO, Progress, print, printJson } from "@fairdraw/cli";
import { InputError } from "@fairdraw/core/base";
import { type Audited, checkReportPaths, writeReports } from "../reports/files.ts";
import { auditPage } from "../reports/html.ts";
import { auditToJunit } from "../reports/junit.ts";
import { auditLines } from "../reports/text.ts";
import { type AuditFlags, refuseMixedFlags } from "./flags.ts";

async function audit(source: string, flags: AuditFlags, runner: URL): Promise<Audited> {
  const progress = new Progress(flags.plain);
  try {
    if (flags.module !== undefined) {
      const { auditModule } = await import("./run-module.ts");
      return await auditModule(source, flags, runner, progress);
    }
    const { auditFile } = await import("./read-log.ts");
    return { subject: source === "-" ? "standard input" : source, ...(await auditFile(source, flags, progress)) };
  } finally {
    progress.clear();
  }
}

/**
 * Audits a log or a module, reports as the flags ask, and sets the exit code.
 * @param runner The built `module-runner.ts`.
 */
export async function runAudit(file: string | undefined, flags: AuditFlags, runner: URL): Promise<void> {
  const source = file ?? flags.module;
  if (source === undefined || (file !== undefined && flags.module !== undefined)) {
    throw new InputError("Give one thing to audit: a log file, - for standard input, or --module with a file of code.");
  }
  refuseMixedFlags(flags);
  checkReportPaths(flags, source);

  const start = performance.now();
  const audited = await audit(source, flags, runner);
  writeReports(flags, {
    junit: () => auditToJunit(audited, performance.now() - start),
    html: () => auditPage(audited),
  });
  if (audited.report.verdict !== "pass") process.exitCode = EXIT_NO;
  if (flags.json) printJson({ ...audited.report, reading: audited.reading });
  else print(...auditLines(audited));
}
