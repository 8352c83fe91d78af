export { auditLog, type LogAudit } from "./audit-log.ts";
export { checkLogSize } from "./lines.ts";
export { type LogFlags, type LogOptions, parseLogFlags } from "./options.ts";
