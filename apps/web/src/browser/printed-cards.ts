import { recall, remember } from "./stored-text.ts";

const KEY = "fairdraw/printed/1";
const MOST_RUNS = 100;

/** What makes two cards of one number the same card. */
interface Kind {
  set: string;
  balls: number;
  bookPages: number | null;
}

/** The numbers of the first and last card, ticket or book of a print run. */
interface Run {
  first: number;
  last: number;
}

function nameOf({ set, balls, bookPages }: Kind): string {
  return `${set}/${balls}/${bookPages ?? ""}`;
}

function allRuns(): (Run & { kind: string })[] {
  const kept = recall(KEY);
  if (!Array.isArray(kept)) return [];
  return kept.filter((run) => Number.isInteger(run?.first) && Number.isInteger(run?.last));
}

/** Notes that this browser has made these cards for paper. */
export function rememberPrinted(kind: Kind, run: Run): void {
  remember(KEY, [...allRuns(), { kind: nameOf(kind), ...run }].slice(-MOST_RUNS));
}

/** What this browser has made of these cards for paper. */
export function printedRuns(kind: Kind): Run[] {
  return allRuns().filter((run) => run.kind === nameOf(kind));
}
