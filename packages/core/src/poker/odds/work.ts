import { attempt } from "../../base/index.ts";
import { createRandom, type Random } from "../../random/index.ts";
import { unseenCards } from "../index.ts";
import { countMatchUps, type Share } from "./count-match-ups.ts";
import { visitDeals } from "./deal-out.ts";
import { type Plan, SAMPLE_SIZES, type Step } from "./plan.ts";
import { sampleDeals } from "./sample-deals.ts";
import type { OddsTask } from "./share-odds.ts";
import type { Finding, PartOfOdds } from "./summary.ts";
import { sweepBoards } from "./sweep-boards.ts";
import { afterCard, readTable, type Table } from "./table.ts";
import { emptyCounts } from "./tally.ts";

/** All of the work, for one thread. */
export const WHOLE: Share = { part: 0, parts: 1 };

/** Only match-ups are shared out. The other methods are short, and fall to the first thread. */
function* find(
  table: Table,
  step: Step,
  share: Share,
  deals: number,
  random: () => Random,
): Generator<number, Finding> {
  if (step.method === "match-ups") return { counts: yield* countMatchUps(table, share) };
  if (share.part > 0) return { counts: emptyCounts(table.hands.length) };
  if (step.method === "sample") return yield* sampleDeals(table, deals, random());
  return { counts: step.method === "sweep" ? sweepBoards(table) : visitDeals(table) };
}

/** Runs some steps as the part of a longer work that starts at `from` and has the length `span`. */
function* within<Result>(from: number, span: number, steps: Generator<number, Result>): Generator<number, Result> {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    yield from + span * step.value;
  }
}

/**
 * Does one thread's share of a plan. It yields how far it has come, from 0 to 1.
 * @param random Gives the chance for each simulation.
 */
export function* workOut(table: Table, plan: Plan, share: Share, random: () => Random): Generator<number, PartOfOdds> {
  const first = plan.now.ms / (plan.now.ms + (plan.next?.ms ?? 0));
  const now = yield* within(0, first, find(table, plan.now, share, SAMPLE_SIZES.now, random));
  if (plan.next === null) return { now, next: [] };

  const cards = unseenCards(table).filter((_, place) => place % share.parts === share.part);
  const span = (1 - first) / cards.length;
  const next: PartOfOdds["next"] = [];
  for (const [place, card] of cards.entries()) {
    const after = attempt(() => afterCard(table, card));
    if (!after.ok) continue;
    const steps = find(after.value, plan.next, WHOLE, SAMPLE_SIZES.next, random);
    next.push({ card: card.number, ...(yield* within(first + place * span, span, steps)) });
  }
  return { now, next };
}

/** Does a task that `shareOdds` handed out. It yields how far it has come, from 0 to 1. */
export function workOnTask({ typed, plan, share, seed }: OddsTask): Generator<number, PartOfOdds> {
  return workOut(readTable(typed), plan, share, () => createRandom(seed));
}

/** Runs some steps to their end, telling of each. */
export function finish<Result>(steps: Generator<number, Result>, onProgress?: (done: number) => void): Result {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    onProgress?.(Math.min(1, step.value));
  }
}
