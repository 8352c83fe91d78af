export { AUDIT_LIMITS, type Audit, type DrawSettings, startDrawAudit, startShuffleAudit } from "./audit.ts";
export { auditDraws, type Pool, sizeOfPool, tallyDraws } from "./audit-draws.ts";
export {
  type AuditShuffleOptions,
  auditShuffle,
  brokenShuffleReport,
  describeThrown,
  SHUFFLE_DEFAULTS,
  SHUFFLE_RULES,
  type ShuffleFunction,
  ShuffleTrial,
} from "./audit-shuffle.ts";
export { DrawChecker } from "./draw-checker.ts";
export { describeHeatMap, HEAT_SCALE, type HeatMap, heatColour, ticksOf } from "./heat-map.ts";
export { KNOWN_SHUFFLES, type KnownShuffle } from "./known-shuffles.ts";
export type { AuditReport, AuditTest, Verdict } from "./report.ts";
