import { checkCall } from "../base/index.ts";
import type { HostNotes } from "../bingo/caller/index.ts";
import { type BingoEvening, hasShares, type Ledger, type SavedEvening } from "../bingo/evening/index.ts";
import {
  type CountHeadsResult,
  type CountHeadsSettings,
  checkSettings,
  type Player,
  seededGame,
} from "../count-heads/index.ts";
import { pokerDeal } from "../poker/index.ts";
import type { Raffle, SavedRaffle } from "../raffle/index.ts";
import { parseSeed } from "../random/index.ts";

/** The newest format. Bingo and raffles have it: the other games have not changed. docs/formats.md describes each version. */
export const RECORD_VERSION = 2;

/** The additions to version 2 that this Fairdraw knows. */
export const ADDITIONS: readonly unknown[] = ["accounts", "raffles", "shares"];

/** How a record of version 1 begins. */
export interface RecordHeader {
  format: "fairdraw";
  version: 1;
}

/** A saved game of bingo, or an evening of them. */
export interface BingoRecord extends Omit<SavedEvening, "ledger"> {
  format: "fairdraw";
  version: 1 | 2;
  game: "bingo";
  /** Whether it holds the seed of a game that is still open. */
  private: boolean;
  /** @internal From version 2 on: the later additions without which it must not be opened. */
  needs?: string[];
  /** @internal From version 2 on: how many games it holds, so that one which was cut out is missed. */
  played?: number;
  /** @internal From version 2 on. */
  ledger?: Ledger;
  /** @internal */
  host?: HostNotes;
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

/** A saved raffle. It holds the name of every entrant. */
export interface RaffleRecord extends SavedRaffle {
  format: "fairdraw";
  version: 2;
  game: "raffle";
  /** Whether it holds the seed of a raffle that is still open. */
  private: boolean;
  /** The later additions without which it must not be opened. */
  needs: string[];
}

/** Any saved game. */
export type GameRecord = BingoRecord | HeadsRecord | PokerRecord | RaffleRecord;

const HEADER: RecordHeader = { format: "fairdraw", version: 1 };

function isOpen({ seed, moves }: { seed: string | null; moves: readonly { type: string }[] }): boolean {
  return seed !== null && !moves.some((move) => move.type === "end");
}

/** The record of what a raffle's host saves. */
export function sealedRecord(saved: SavedRaffle): RaffleRecord {
  return { ...HEADER, version: RECORD_VERSION, game: "raffle", private: isOpen(saved), needs: [], ...saved };
}

/** The record of a raffle as it stands. */
export function raffleRecord(raffle: Raffle): RaffleRecord {
  checkCall("raffleRecord", raffle);
  return sealedRecord(raffle.save());
}

/** The record of what a caller saves. */
export function callerRecord(saved: SavedEvening, host?: HostNotes): BingoRecord {
  const { games, settings, accounts, raffles } = saved;
  const isPrivate = [...games, ...(raffles ?? []).flatMap(({ sealed }) => sealed ?? [])].some(isOpen);
  const uses = Object.entries({ accounts, raffles, shares: hasShares(settings.games) });
  return {
    ...HEADER,
    version: RECORD_VERSION,
    game: "bingo",
    private: isPrivate,
    needs: uses.flatMap(([name, isUsed]) => (isUsed ? name : [])),
    played: saved.games.length,
    ...saved,
    ...(host && { host }),
  };
}

/** The record of an evening as it stands. */
export function bingoRecord(evening: BingoEvening): BingoRecord {
  checkCall("bingoRecord", evening);
  return callerRecord(evening.save());
}

/** @internal What a record of any version holds, in the newest form. Version 1 had no ledger, so any card of its set may be out. */
export function migrate({ settings, typedSeed, startedAt, games, ledger }: BingoRecord): SavedEvening {
  return {
    settings,
    typedSeed,
    startedAt,
    games,
    ledger: ledger ?? { earlierCards: settings.set !== null, handOuts: [] },
  };
}

/** The record of the Count Heads game that a seed gives. */
export function headsRecord(seed: string, settings: CountHeadsSettings): HeadsRecord {
  checkCall("headsRecord", seed, settings);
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
  checkCall("formatRecord", record);
  return `${JSON.stringify(record, null, 2)}\n`;
}
