import { LIMITS } from "../../base/index.ts";
import { plainAmount } from "../../money/index.ts";
import type { KeptRaffle } from "../../raffle/index.ts";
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

/** What the list, the look, the moves and the ledger of one evening may take of its file. The rest is for its plan and its calls. */
export const BYTES_FOR_MOVES: number = LIMITS.savedGameBytes - 10_000_000;

/** At least what some values take in a saved game, where they are indented. */
export function bytesOfText(values: readonly object[]): number {
  const text = JSON.stringify(values, null, 2);
  return new TextEncoder().encode(text).length + 8 * text.split("\n").length;
}

/** At least what some moves or hand-outs add to a saved game, where a win stands twice. */
export function bytesOf(entries: readonly object[]): number {
  const bytes = bytesOfText(entries);
  return /"name"|"win",/.test(JSON.stringify(entries)) ? 2 * bytes + 200 * entries.length : bytes;
}

const bytesOfPart = new WeakMap<object, number>();

/** At least what a raffle takes in a saved game, with room for its moves. Its long parts are measured once. */
export function bytesOfRaffle({ draft, sealed }: KeptRaffle): number {
  const measured = (part: object): number =>
    bytesOfPart.get(part) ?? bytesOfPart.set(part, bytesOfText([part])).get(part) ?? 0;
  return (
    measured(draft) +
    (sealed ? measured(sealed.settings) + 1_000 * (sealed.settings.prizes.length + sealed.moves.length) : 0)
  );
}
