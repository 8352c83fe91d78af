import { readFileSync } from "node:fs";
import { bingoCalls } from "@fairdraw/core/bingo/cards";
import { BALLS_75 } from "@fairdraw/core/bingo/variants";

export * as SCRIPT from "../../../packages/core/test/scripted-evening.ts";

/** The order that the seed `friday` gives. */
export const CALLS = bingoCalls("friday").calls;

/** The first of them as the plain caller prints them. */
export const callLines = (count) =>
  CALLS.slice(0, count).map((ball, place) => `${place + 1}. ${BALLS_75.nameOf(ball)}`);

/** The lines of an output that are calls. */
export const callsIn = (lines) => lines.filter((line) => /^\d+\. /.test(line));

/** The record in a file. */
export const saved = (path) => JSON.parse(readFileSync(path, "utf8"));
