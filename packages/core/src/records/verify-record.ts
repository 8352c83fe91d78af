import { attempt, InputError } from "../base/index.ts";
import type { EveningView } from "../bingo/evening/index.ts";
import { looksFresh } from "../random/index.ts";
import { firstDifference } from "./difference.ts";
import {
  type BingoRecord,
  bingoRecord,
  type GameRecord,
  type HeadsRecord,
  headsRecord,
  type PokerRecord,
  pokerRecord,
} from "./record.ts";
import { resumeEvening } from "./replay-evening.ts";

/** What a replay of a record showed. */
export type Verification =
  | {
      valid: true;
      game: GameRecord["game"];
      /** Whether the seeds were fresh ones under seals. If not, the record is only consistent. */
      sealed: boolean;
      /** What this does and does not prove, in plain words. */
      summary: string;
      /** For bingo: each game with the seal and word to compare, and no seed of an open game. */
      evening?: EveningView;
    }
  | {
      valid: false;
      game: GameRecord["game"];
      /** Where the record disagrees with itself. */
      reason: string;
    };

/** What remains for the reader to do after a sealed draw has been recomputed. */
export const COMPARE_THE_SEAL =
  "Anyone can write a record that agrees with itself, so compare the seal and the word with those that the room saw before the first ball.";

/** What can be said of a draw that had no seal. */
export const NO_SEAL = "so this does not show that the draw was left to chance.";

function summaryOfBingo({ settings, game }: EveningView): string {
  if (game.sealed) {
    return `The record agrees with its replay: each seed matches its seal, and gives the calls and claims recorded. ${COMPARE_THE_SEAL}`;
  }
  const why = settings.cage ? "The balls came from a real cage" : "The host typed the seed";
  return `The record is consistent: its calls and claims agree with its replay. ${why}, ${NO_SEAL}`;
}

function checkOneDraw(record: HeadsRecord | PokerRecord): void {
  const { results } =
    record.game === "heads"
      ? headsRecord(record.seed, record.settings)
      : pokerRecord(record.seed, record.settings.hands);
  const difference = firstDifference(record.results, results, ["results"]);
  if (difference) throw new InputError(`The seed does not give these results: ${difference}`);
}

function replayBingo(record: BingoRecord): EveningView {
  const evening = resumeEvening(record);
  if (record.private !== bingoRecord(evening).private) {
    throw new InputError(
      `The record is ${record.private ? "" : "not "}marked as private, which does not fit its games.`,
    );
  }
  const view = evening.view();
  const seeds = record.games.map(({ seed }) => seed ?? "");
  const stale = seeds.findIndex((seed, place) => !looksFresh(seed) || seeds.indexOf(seed) < place);
  if (view.game.sealed && stale >= 0) {
    throw new InputError(`Game ${stale + 1}: its seed is said to be a fresh one, but was typed or used before.`);
  }
  return view;
}

function replay(record: GameRecord): Verification {
  const { game } = record;
  if (game === "bingo") {
    const evening = replayBingo(record);
    return { valid: true, game, sealed: evening.game.sealed, summary: summaryOfBingo(evening), evening };
  }
  checkOneDraw(record);
  const summary = `The record is consistent: its seed gives the results recorded. It had no seal, ${NO_SEAL}`;
  return { valid: true, game, sealed: false, summary };
}

/**
 * Replays a record and compares, as `fairdraw verify` does.
 * @example
 * verifyRecord(readRecord(readFileSync("friday.json"))).valid;
 */
export function verifyRecord(record: GameRecord): Verification {
  const result = attempt(() => replay(record));
  return result.ok ? result.value : { valid: false, game: record.game, reason: result.error.message };
}
