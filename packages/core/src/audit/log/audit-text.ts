import { checkCall, InputError } from "../../base/index.ts";
import type { AuditReport } from "../index.ts";
import { auditLog } from "./audit-log.ts";
import { type LogFlags, parseLogFlags } from "./options.ts";

/** The flags of `fairdraw-tester audit`, in camel case. */
export type LogTextOptions = Omit<LogFlags, "pick"> & { pick?: number | string };

/** What `fairdraw-tester audit --json` prints. */
export interface LogReport extends AuditReport {
  /** How the log was read, in sentences. */
  reading: string[];
}

const SWITCHES = ["skipBadRows", "repeats", "counts", "order"];
const KNOWN = ["pool", "pick", "columns", "since", "until", "dateOrder", "weights", ...SWITCHES];

/**
 * Audits a log of draws as `fairdraw-tester audit` does.
 * @param log Its text, or the bytes of its file.
 * @throws {@link LogQuestion} if it can be read in several ways, and {@link InputError} for a bad row or option.
 * @example
 * const { verdict } = await auditLogText(csv, { columns: "2-4", repeats: true });
 */
export async function auditLogText(log: string | Uint8Array, options: LogTextOptions = {}): Promise<LogReport> {
  checkCall("auditLogText", log, options);
  const bytes = typeof log === "string" ? new TextEncoder().encode(`\ufeff${log.replace(/^\ufeff/, "")}`) : log;
  if (!ArrayBuffer.isView(bytes)) throw new InputError({ code: "not-text", name: "A log", found: typeof log }, "file");
  const given = Object.entries(options ?? {}).filter(([, value]) => value !== undefined);
  const unknown = given.find(([name]) => !KNOWN.includes(name));
  if (unknown) throw new InputError({ code: "not-a-log-option", typed: unknown[0], known: KNOWN });
  const flags = given.map(([name, value]) => [name, SWITCHES.includes(name) ? Boolean(value) : String(value)]);
  const { report, reading } = await auditLog([bytes], parseLogFlags(Object.fromEntries(flags)));
  return { ...report, reading };
}
