export { auditLog, type LogAudit } from "./audit-log.ts";
export { auditLogText, type LogReport, type LogTextOptions } from "./audit-text.ts";
export { type LogFlags, type LogOptions, parseLogFlags } from "./options.ts";
export { type LogPreview, LogQuestion } from "./question.ts";
export { checkLogSize } from "./table/index.ts";
