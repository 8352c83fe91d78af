import { attempt, checkCall, firstDifference, InputError } from "../base/index.ts";
import { looksFresh } from "../random/index.ts";
import { Raffle, type SavedRaffle } from "./raffle.ts";

/**
 * Draws a saved raffle again, and returns it ready to go on.
 * @throws `RangeError`, naming the place, if the record disagrees with its replay.
 */
export function resumeRaffle(record: SavedRaffle): Raffle {
  checkCall("resumeRaffle", record);
  const { settings, typedSeed, seed, seal, word, moves, startedAt } = record;
  const raffle = new Raffle(settings, { ...(typedSeed ? { seed } : { savedSeed: seed }), startedAt });
  if (raffle.view().seal !== seal) throw new InputError({ code: "terms-break-seal" }, "file");
  if (!typedSeed && !looksFresh(seed)) throw new InputError({ code: "raffle-seed-not-fresh" }, "file");
  for (const [place, move] of moves.entries()) {
    const replayed = attempt(() => {
      const difference = firstDifference(move, raffle.play(move));
      if (difference) throw new InputError({ code: "replay-differs", ...difference });
    });
    if (replayed.ok) continue;
    throw new InputError(
      { code: "fault-in-raffle", move: place + 1, type: move.type, cause: replayed.error.message },
      "file",
    );
  }
  const chosen = raffle.view().word;
  if (chosen !== word) throw new InputError({ code: "raffle-word-differs", word, chosen }, "file");
  return raffle;
}
