import { checkCall } from "../base/index.ts";
import { Caller, SYSTEM_CLOCK } from "../bingo/caller/index.ts";
import type { Statement } from "../bingo/evening/index.ts";
import type { BingoRecord } from "./record.ts";
import { resumeEvening } from "./replay-evening.ts";

/**
 * What a saved evening took, paid and raised.
 * @throws `RangeError` if the record disagrees with its replay, or its accounts have a mistake.
 */
export function eveningStatement(record: BingoRecord): Statement {
  checkCall("eveningStatement", record);
  const world = { clock: SYSTEM_CLOCK, save: async () => null, asks: false, doublePressMs: 0 };
  const { statement, figures } = new Caller(resumeEvening(record), world).snapshot();
  if (statement) return statement;
  throw Object.values(figures.mistakes)[0];
}
