import type { BingoEvening, SavedEvening } from "../bingo/evening/index.ts";
import {
  type CountHeadsResult,
  type CountHeadsSettings,
  checkSettings,
  type Player,
  seededGame,
} from "../count-heads/index.ts";
import { pokerDeal } from "../poker/index.ts";
import { parseSeed } from "../random/index.ts";

/** The newest format, which is the one written. docs/records.md describes each. */
export const RECORD_VERSION = 1;

/** How every record begins. */
export interface RecordHeader {
  format: "fairdraw";
  version: typeof RECORD_VERSION;
}

/** A saved game of bingo, or an evening of them. */
export interface BingoRecord extends RecordHeader, SavedEvening {
  game: "bingo";
  /** Whether it holds the seed of a game that is still open. */
  private: boolean;
}

/** A saved game of Count Heads. */
export interface HeadsRecord extends RecordHeader {
  game: "heads";
  seed: string;
  settings: CountHeadsSettings;
  results: CountHeadsResult & { turns: { player: Player; heads: number; headsCents: number }[] };
}

/** A saved poker deal. */
export interface PokerRecord extends RecordHeader {
  game: "poker";
  seed: string;
  settings: { hands: number };
  results: { hands: { cards: string[]; category: string; rank: number }[]; winners: number[] };
}

/** Any saved game. */
export type GameRecord = BingoRecord | HeadsRecord | PokerRecord;

const HEADER: RecordHeader = { format: "fairdraw", version: RECORD_VERSION };

/** The record of an evening as it stands. */
export function bingoRecord(evening: BingoEvening): BingoRecord {
  const saved = evening.save();
  const isPrivate = saved.games.some(({ seed, moves }) => seed !== null && !moves.some((move) => move.type === "end"));
  return { ...HEADER, game: "bingo", private: isPrivate, ...saved };
}

/** The record of the Count Heads game that a seed gives. */
export function headsRecord(seed: string, settings: CountHeadsSettings): HeadsRecord {
  const turns: HeadsRecord["results"]["turns"] = [];
  let player: Player;
  const result = seededGame(seed, settings, (event) => {
    if (event.type === "turn") player = event.player;
    if (event.type === "emptied") turns.push({ player, heads: event.heads, headsCents: event.headsCents });
  }).play();
  return {
    ...HEADER,
    game: "heads",
    seed: parseSeed(seed),
    settings: checkSettings(settings),
    results: { turns, ...result },
  };
}

/** The record of the poker deal that a seed gives. */
export function pokerRecord(seed: string, hands: number): PokerRecord {
  const deal = pokerDeal(seed, hands);
  const shown = deal.hands.map(({ cards, category, rank }) => ({ cards, category, rank }));
  return {
    ...HEADER,
    game: "poker",
    seed: deal.seed,
    settings: { hands },
    results: { hands: shown, winners: deal.winners },
  };
}

/** A record as the text of its file. */
export function formatRecord(record: GameRecord): string {
  return `${JSON.stringify(record, null, 2)}\n`;
}
