import { plainAmount } from "../../money/index.ts";
import type { Fundraiser } from "./accounts.ts";
import type { Ledger } from "./ledger.ts";
import type { LoggedMove } from "./moves.ts";
import type { EveningSettings } from "./settings.ts";
import type { GameView } from "./view.ts";
import type { Win } from "./wins.ts";

/** What one game came to. */
export interface GameResults {
  calls: number[];
  /** Each stage's wins. */
  wins: Win[][];
  /** From version 2 on: each stage's prize, in words or as `25.00 USD`, which is the same in every runtime. */
  prizes?: string[];
}

/** One game as it is saved. */
export interface SavedGame {
  seed: string | null;
  seal: string | null;
  word: string;
  moves: LoggedMove[];
  results: GameResults;
}

/** All that an evening can be resumed from. It holds the seed of an open game, so it is not for the room's eyes. */
export interface SavedEvening extends Fundraiser {
  settings: EveningSettings;
  /** Whether the host typed the first seed, which leaves the seals without force. */
  typedSeed: boolean;
  startedAt?: string;
  ledger: Ledger;
  games: SavedGame[];
}

/** The part of a game's view that is saved, to be compared with a replay. */
export function resultsOf({ calls, stages }: GameView, { currency }: EveningSettings): GameResults {
  const prizes = stages.map(({ prize }) =>
    prize && "cents" in prize ? `${plainAmount(prize.cents, currency)} ${currency}` : (prize?.words ?? ""),
  );
  return { calls, wins: stages.map((stage) => stage.wins), prizes };
}
