import { attempt, checkCall, firstDifference, InputError } from "../base/index.ts";
import { asMade, BingoEvening, type SavedGame } from "../bingo/evening/index.ts";
import { sealOf } from "../random/index.ts";
import { type BingoRecord, migrate } from "./record.ts";
import { replayRaffles } from "./verify-raffle.ts";

/** Runs one step of a replay, and names its place if it is refused. */
function at(place: { game: number; move?: number; type?: string }, step: () => void): void {
  const result = attempt(step);
  if (!result.ok) throw new InputError({ code: "fault-in-game", ...place, cause: result.error.message }, "file");
}

function compare(recorded: unknown, replayed: unknown): void {
  const difference = firstDifference(recorded, replayed);
  if (difference) throw new InputError({ code: "replay-differs", ...difference });
}

/** These come first, since a wrong seed or word would otherwise show up only as a wrong first ball. */
function checkSeedAndWord({ seed, seal, word, moves }: SavedGame, cage: boolean): void {
  if ((seed === null) !== cage) throw new InputError({ code: cage ? "cage-with-a-seed" : "seed-missing" });
  if (seed !== null && sealOf(seed) !== seal) throw new InputError({ code: "seed-breaks-seal" });
  const chosen = moves.find((move) => move.type === "word")?.word ?? "";
  if (chosen !== word) throw new InputError({ code: "word-differs", word, chosen });
}

/**
 * Plays a saved evening again, and returns it ready to go on.
 * @throws `RangeError`, naming the place, if the record disagrees with its replay.
 */
export function resumeEvening(record: BingoRecord): BingoEvening {
  checkCall("resumeEvening", record);
  const { settings, typedSeed, startedAt, ledger, games } = migrate(record);
  if (games.length > settings.games.length) throw new InputError({ code: "more-games-than-planned" }, "file");
  const { played = games.length } = record;
  if (played !== games.length) throw new InputError({ code: "games-missing", played, found: games.length }, "file");
  const savedSeeds = games.map((game) => game.seed);
  for (const [index, game] of games.entries()) at({ game: index + 1 }, () => checkSeedAndWord(game, settings.cage));

  const seed = typedSeed ? (savedSeeds[0] ?? undefined) : undefined;
  const { accounts, raffles } = record;
  replayRaffles(record);
  const fundraiser = { ...(accounts && { accounts }), ...(raffles && { raffles }) };
  const evening = new BingoEvening(settings, { seed, savedSeeds, ledger, startedAt, fundraiser });
  for (const [index, { moves }] of games.entries()) {
    if (index > 0) at({ game: index }, () => evening.nextGame());
    for (const [place, move] of moves.entries()) {
      at({ game: index + 1, move: place + 1, type: move.type }, () =>
        compare(move, evening.make(asMade(move, settings.cage))),
      );
    }
  }
  for (const [index, replayed] of evening.save().games.entries()) {
    // Version 1 did not repeat the prizes.
    if (record.version === 1) delete replayed.results.prizes;
    at({ game: index + 1 }, () => compare(games[index], replayed));
  }
  return evening;
}
