import { attempt, checkCall, firstDifference, InputError } from "../base/index.ts";
import { changesAfterWord, type EveningView } from "../bingo/evening/index.ts";
import type { RaffleView } from "../raffle/index.ts";
import { looksFresh } from "../random/index.ts";
import { type Fact, say } from "../words/index.ts";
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
import { notesOnRaffle, replayRaffle, replayRaffles } from "./verify-raffle.ts";

/** What a replay of a record showed. */
export type Verification =
  | {
      valid: true;
      game: GameRecord["game"];
      /** Whether the seeds were fresh ones under seals. If not, the record is only consistent. */
      sealed: boolean;
      /** What this does and does not prove, in plain words. */
      summary: string;
      /** If there are any: changes after a lucky word, planned games that it does not hold, and undrawn prizes. */
      notes?: string[];
      /** For bingo: each game with the seal and word to compare, and no seed of an open game. */
      evening?: EveningView;
      /** A raffle, or those of an evening that are sealed, with the seal and word to compare. */
      raffles?: RaffleView[];
    }
  | {
      valid: false;
      game: GameRecord["game"];
      /** Where the record disagrees with itself. */
      reason: string;
    };

function checkOneDraw(record: HeadsRecord | PokerRecord): void {
  const { results } =
    record.game === "heads"
      ? headsRecord(record.seed, record.settings)
      : pokerRecord(record.seed, record.settings.hands);
  const difference = firstDifference(record.results, results, ["results"]);
  if (difference) throw new InputError({ code: "results-differ", ...difference });
}

function replayBingo(record: BingoRecord): EveningView {
  const evening = resumeEvening(record);
  if (record.private !== bingoRecord(evening).private) {
    throw new InputError({ code: "wrongly-private", isMarked: record.private });
  }
  const view = evening.view();
  const seeds = record.games.map(({ seed }) => seed ?? "");
  const stale = seeds.findIndex((seed, place) => !looksFresh(seed) || seeds.indexOf(seed) < place);
  if (view.game.sealed && stale >= 0) {
    throw new InputError({ code: "seed-not-fresh", game: stale + 1 });
  }
  return view;
}

/** What a valid {@link Verification} holds, with facts to be worded in the reader's language. */
export type Examination = Omit<Extract<Verification, { valid: true }>, "summary" | "notes"> & {
  summary: Fact;
  notes?: Fact[];
};

/**
 * Replays a record and compares.
 * @throws {@link InputError}, naming the place, if it disagrees with itself.
 */
export function examineRecord(record: GameRecord): Examination {
  const { game } = record;
  if (game === "bingo") {
    const evening = replayBingo(record);
    const { sealed } = evening.game;
    const [planned, found] = [evening.settings.games.length, evening.games.length];
    const unplayed: Fact[] = planned > found ? [{ code: "games-not-held", planned, found }] : [];
    const raffles = replayRaffles(record);
    const typed: Fact[] = raffles.some((raffle) => !raffle.sealed) ? [{ code: "raffle-seed-typed" }] : [];
    const notes = [
      ...evening.games.flatMap(changesAfterWord),
      ...unplayed,
      ...typed,
      ...raffles.flatMap(notesOnRaffle),
    ];
    return {
      valid: true,
      game,
      sealed,
      summary: { code: "evening-agrees", sealed, cage: evening.settings.cage },
      ...(notes.length > 0 && { notes }),
      evening,
      ...(raffles.length > 0 && { raffles }),
    };
  }
  if (game === "raffle") {
    const raffle = replayRaffle(record);
    const [{ sealed }, notes] = [raffle, notesOnRaffle(raffle)];
    const summary = { code: "raffle-agrees", sealed } as const;
    return { valid: true, game, sealed, summary, ...(notes.length > 0 && { notes }), raffles: [raffle] };
  }
  checkOneDraw(record);
  return { valid: true, game, sealed: false, summary: { code: "draw-agrees" } };
}

/**
 * Replays a record and compares, as `fairdraw verify` does.
 * @example
 * verifyRecord(readRecord(readFileSync("friday.json"))).valid;
 */
export function verifyRecord(record: GameRecord): Verification {
  checkCall("verifyRecord", record);
  const result = attempt(() => examineRecord(record));
  if (!result.ok) return { valid: false, game: record.game, reason: result.error.message };
  const { valid, game, sealed, summary, notes, ...views } = result.value;
  return { valid, game, sealed, summary: say(summary), ...(notes && { notes: notes.map(say) }), ...views };
}
