/**
 * Reads a log of draws and audits it, as `fairdraw-tester audit` does.
 * Every name exported here is kept for good.
 * @module fairdraw/audit
 */

// The published types know no workspace, so they name each other by path.
export {
  auditLogText,
  type LogFlags,
  LogQuestion,
  type LogReport,
  type LogTextOptions,
} from "../../core/src/audit/log/index.ts";
