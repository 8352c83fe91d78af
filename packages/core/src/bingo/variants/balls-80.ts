import { numberedKind } from "./numbered.ts";
import { PATTERNS_4X4 } from "./small-patterns.ts";
import type { Variant } from "./variant.ts";

/** Sixteen squares, with a colour for each column. */
export const BALLS_80: Variant = {
  ...numberedKind(80, 4),
  summary: "Four columns in four colours",
  colours: ["red", "yellow", "blue", "white"],
  patterns: PATTERNS_4X4,
};
