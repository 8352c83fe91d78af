import { readFileSync } from "node:fs";
import { bingoCalls, bingoCard, checkCard, formatBall, parsePattern } from "@fairdraw/core/bingo/cards";

/** The order that the seed `friday` gives. */
export const CALLS = bingoCalls("friday").calls;

/** The first of them as the plain caller prints them. */
export const callLines = (count) => CALLS.slice(0, count).map((ball, place) => `${place + 1}. ${formatBall(ball, 75)}`);

/** The lines of an output that are calls. */
export const callsIn = (lines) => lines.filter((line) => /^\d+\. /.test(line));

/** The record in a file. */
export const saved = (path) => JSON.parse(readFileSync(path, "utf8"));

/** The ids of two cards of the set FALL26 that the seed `friday` gives a line on this call. */
export function tieOn(call) {
  const line = parsePattern("line");
  const ids = [];
  for (let number = 1; ids.length < 2; number++) {
    const card = bingoCard("FALL26", number);
    if (checkCard(card, line, CALLS).completedOnCall === call) ids.push(card.id);
  }
  return ids;
}
