import { checkArgument, checkCall, checkWholeNumber, InputError, isList, shape } from "../base/index.ts";
import { showValue } from "../words/index.ts";
import { AUDIT_LIMITS, type Audit, startDrawAudit, startShuffleAudit } from "./audit.ts";
import { DrawChecker } from "./draw-checker.ts";
import type { AuditReport } from "./report.ts";

/** The whole numbers that can be drawn, with both ends included. */
export interface Pool {
  lowest: number;
  highest: number;
}

/**
 * The number of balls in a pool.
 * @throws {@link InputError} unless it has from 2 to 10,000.
 */
export function sizeOfPool({ lowest, highest }: Pool): number {
  checkWholeNumber(lowest, { name: "The lowest number of the pool", min: 0, max: 999_999_999, field: "pool" });
  const range = { min: lowest + 1, max: lowest + AUDIT_LIMITS.pool - 1 };
  return checkWholeNumber(highest, { name: "The highest number of the pool", ...range, field: "pool" }) - lowest + 1;
}

/** Starts the audit that suits draws of `pick` numbers: of shuffles, if that is the whole pool. */
const DRAW = shape("an array, even of one number", isList);

function startAudit(pick: number, pool: Pool): Audit {
  const size = sizeOfPool(pool);
  checkWholeNumber(pick, { name: "The length of a draw", min: 1, max: Math.min(size, AUDIT_LIMITS.items) });
  if (pick === size) return startShuffleAudit(size);
  return startDrawAudit({ pick, pool: size, noun: "number", label: (ball) => String(pool.lowest + ball) });
}

/**
 * Checks draws and puts them all into an audit.
 * @throws {@link InputError} as {@link auditDraws} does.
 */
export function tallyDraws(draws: Iterable<ArrayLike<number>>, pool: Pool): Audit {
  const size = sizeOfPool(pool);
  const { lowest, highest } = pool;
  let started: { audit: Audit; checker: DrawChecker } | undefined;
  let count = 0;
  for (const draw of draws) {
    if (typeof draw?.length !== "number") checkArgument("auditDraws(draws, pool)", `draws[${count}]`, draw, DRAW);
    count++;
    started ??= { audit: startAudit(draw.length, pool), checker: new DrawChecker(draw.length, lowest, size) };
    const { audit, checker } = started;
    const [length, first] = [draw.length, checker.draw.length];
    if (length !== first) throw new InputError({ code: "draw-length-differs", draw: count, length, first });
    const fault = checker.check(draw);
    if (fault?.kind === "twice") throw new InputError({ code: "draw-repeats-number", draw: count, value: fault.value });
    if (fault)
      throw new InputError({ code: "draw-outside-pool", lowest, highest, draw: count, value: showValue(fault.value) });
    audit.add(checker.draw);
  }
  return started?.audit ?? startAudit(1, pool);
}

/**
 * Tests draws for bias, in one pass. Fair ones fail at most once in 1,000 audits.
 * @param draws Oldest first, all of one length, each with different numbers. Draws of the
 * whole pool are tested as shuffles. If the numbers come sorted, their order is not tested.
 * @throws `RangeError` if a draw has another length, a number twice, or one outside the pool.
 * @example
 * auditDraws(rolls.map((roll) => [roll]), { lowest: 1, highest: 6 }).verdict;
 */
export function auditDraws(draws: Iterable<ArrayLike<number>>, pool: Pool): AuditReport {
  checkCall("auditDraws", draws, pool);
  return tallyDraws(draws, pool).report();
}
