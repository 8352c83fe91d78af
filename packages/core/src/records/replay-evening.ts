import { attempt, InputError } from "../base/index.ts";
import { BingoEvening, type LoggedMove, type Move, type SavedGame } from "../bingo/evening/index.ts";
import { sealOf } from "../random/index.ts";
import { quote } from "../words/index.ts";
import { firstDifference } from "./difference.ts";
import type { BingoRecord } from "./record.ts";

/** Runs one step of a replay, and names its place if it is refused. */
function at<Value>(place: string, step: () => Value): Value {
  const result = attempt(step);
  if (result.ok) return result.value;
  throw new InputError(`${place}: ${result.error.message}`, "file");
}

function compare(recorded: unknown, replayed: unknown): void {
  const difference = firstDifference(recorded, replayed);
  if (difference) throw new InputError(difference);
}

/** These come first, since a wrong seed or word would otherwise show up only as a wrong first ball. */
function checkSeedAndWord({ seed, seal, word, moves }: SavedGame, cage: boolean): void {
  if ((seed === null) !== cage) throw new InputError(cage ? "a real cage has no seed." : "the seed is missing.");
  if (seed !== null && sealOf(seed) !== seal) throw new InputError("the seed does not match the seal.");
  const chosen = moves.find((move) => move.type === "word")?.word ?? "";
  if (chosen !== word) throw new InputError(`the word is ${quote(word)}, but the moves chose ${quote(chosen)}.`);
}

/**
 * Plays a saved evening again, and returns it ready to go on.
 * @throws `RangeError`, naming the place, if the record disagrees with its replay.
 */
export function resumeEvening({ settings, typedSeed, games }: BingoRecord): BingoEvening {
  if (games.length > settings.games.length)
    throw new InputError("The record has more games than its settings list.", "file");
  const savedSeeds = games.map((game) => game.seed);
  for (const [index, game] of games.entries()) at(`Game ${index + 1}`, () => checkSeedAndWord(game, settings.cage));

  const seed = typedSeed ? (savedSeeds[0] ?? undefined) : undefined;
  const asMade = (move: LoggedMove): Move => (move.type === "call" && !settings.cage ? { type: "call" } : move);
  const evening = new BingoEvening(settings, { seed, savedSeeds });
  for (const [index, { moves }] of games.entries()) {
    if (index > 0) at(`Game ${index}`, () => evening.nextGame());
    for (const [place, move] of moves.entries()) {
      at(`Game ${index + 1}, move ${place + 1} (${move.type})`, () => compare(move, evening.play(asMade(move))));
    }
  }
  for (const [index, replayed] of evening.save().games.entries()) {
    at(`Game ${index + 1}`, () => compare(games[index], replayed));
  }
  return evening;
}
