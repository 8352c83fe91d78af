export { AUDIT_LIMITS, type Audit, type DrawSettings, startDrawAudit, startShuffleAudit } from "./audit.ts";
export { auditDraws, type Pool, sizeOfPool, tallyDraws } from "./audit-draws.ts";
export { auditOrder, auditOutcomes, type Findings } from "./audit-outcomes.ts";
export {
  type AuditShuffleOptions,
  auditShuffle,
  brokenShuffleReport,
  SHUFFLE_DEFAULTS,
  SHUFFLE_RULES,
  ShuffleTrial,
} from "./audit-shuffle.ts";
export { type CountBar, type CountChart, captionOf, farthestBars, outlierOf } from "./count-chart.ts";
export { DrawChecker } from "./draw-checker.ts";
export { describeHeatMap, HEAT_SCALE, type HeatMap, heatColour, ticksOf } from "./heat-map.ts";
export { KNOWN_SHUFFLES, type KnownShuffle } from "./known-shuffles.ts";
export type { Outcomes } from "./outcome-battery.ts";
export { OutcomeTally } from "./outcome-tally.ts";
export type { AuditReport, AuditTest, Verdict } from "./report.ts";
export { describeThrown, type ShuffleFunction } from "./run-shuffle.ts";
export { TWIN_SHUFFLES, TwinTrial, withoutTwins } from "./twin-trial.ts";
