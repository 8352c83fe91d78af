import { numberedKind } from "./numbered.ts";
import { PATTERNS_3X3 } from "./small-patterns.ts";
import type { Variant } from "./variant.ts";

/** Nine squares, and a game of a few minutes. */
export const BALLS_30: Variant = {
  ...numberedKind(30, 3),
  summary: "Quick games on nine squares",
  patterns: PATTERNS_3X3,
  usualStages: ["coverall"],
};
