import { existsSync } from "node:fs";
import { EXIT_NO, print, printJson } from "@fairdraw/cli";
import { type EveningReport, eveningReport, type GameView } from "@fairdraw/core/bingo/evening";
import { type BallCount, type Variant, variantOf } from "@fairdraw/core/bingo/variants";
import type { RaffleView } from "@fairdraw/core/raffle";
import {
  type GameRecord,
  hasRaffle,
  parseProofLink,
  parseRaffleLink,
  variantOfProof,
  verifyProof,
  verifyRecord,
} from "@fairdraw/core/records";
import { listInWords, printable } from "@fairdraw/core/words";
import { namesInLine } from "../bingo/text/calls.ts";
import { dateLines, winnerLine } from "../bingo/text/report.ts";
import { proofOfRaffle } from "../raffle/text/wording.ts";
import { readRecordFile } from "../saving/read-record.ts";
import type { CommonFlags } from "../shell/flags.ts";

/** What the reader can compare with what the room saw. The seed is `null` while its game is open. */
type ShownGame = Pick<GameView, "seal" | "word" | "seed" | "calls" | "over" | "passedOver">;

type Outcome = { game: GameRecord["game"] } & (
  | { valid: false; reason: string }
  | {
      valid: true;
      sealed: boolean;
      summary: string;
      seed?: string;
      variant?: Variant;
      balls?: BallCount;
      /** In place of `balls`: the texts of a list, if they are known. */
      items?: string[];
      games?: ShownGame[];
      startedAt?: string;
      notes?: string[];
      report?: EveningReport;
      raffles?: RaffleView[];
    }
);

const LINK = /^<?https?:\/\/|(^|#)v=\d+&/;

function shownOf({ seal, word, seed, calls, over, passedOver }: ShownGame): ShownGame {
  return { seal, word, seed, calls, over, passedOver };
}

function checkLink(link: string): Outcome {
  if (hasRaffle(link)) return checkRecord(parseRaffleLink(link));
  const proof = parseProofLink(link);
  const { valid, sealed, summary } = verifyProof(proof);
  if (!valid) return { valid, game: "bingo", reason: summary };
  const kind = proof.list ? { items: proof.list.items } : { balls: proof.balls };
  return {
    valid,
    game: "bingo",
    sealed,
    summary,
    ...kind,
    variant: variantOfProof(proof),
    games: [shownOf({ ...proof, over: true })],
  };
}

function checkRecord(record: GameRecord): Outcome {
  const verification = verifyRecord(record);
  if (!verification.valid) return verification;
  const { evening, ...outcome } = verification;
  // Its seed is in its view, and only once it is over.
  if (record.game === "raffle") return { ...outcome, startedAt: record.startedAt };
  if (record.game !== "bingo") return { ...outcome, seed: record.seed };
  const report = evening && eveningReport(evening);
  const games = evening?.games.map(shownOf);
  const { balls, list } = record.settings;
  const kind = list ? { items: list.items.map(({ text }) => text) } : { balls };
  return { ...outcome, ...kind, variant: variantOf(record.settings), startedAt: report?.startedAt, games, report };
}

function gameLines(game: ShownGame, number: number, variant: Variant): string[] {
  const { seal, word, seed, calls, over, passedOver } = game;
  const isCage = seal === null && seed === null;
  return [
    "",
    `Game ${number}${over ? "" : " (still open)"}`,
    ...(seal === null ? [] : [`Seal: ${seal}`]),
    ...(isCage ? [] : [word === "" ? "No lucky word" : `Word: ${word}`]),
    ...(seed === null ? [] : [`Seed: ${seed}`]),
    ...(passedOver.length > 0 ? [`Passed over: the balls under ${listInWords(passedOver)}`] : []),
    `Calls: ${namesInLine(calls, variant) || "none"}`,
  ];
}

/** A book's number is what the room can compare with a winner's paper. */
function bookLines(report: EveningReport, game: number): string[] {
  const rows = report.rows.filter((row) => row.game === game && row.book);
  return rows.map((row) => `${row.pattern}: ${winnerLine(row, report).trim()}`);
}

function outcomeLines(outcome: Outcome): string[] {
  if (!outcome.valid) return [`Does not verify. ${outcome.reason}`];
  const { summary, seed, variant = variantOf({}), games = [], startedAt, notes = [], report, raffles = [] } = outcome;
  const seedLines = seed === undefined ? [] : [`Seed: ${seed}`];
  const played = games.flatMap((game, place) => [
    ...gameLines(game, place + 1, variant),
    ...(report ? bookLines(report, place + 1) : []),
  ]);
  return [
    summary,
    ...dateLines(startedAt),
    ...notes,
    ...seedLines,
    ...played,
    ...raffles.flatMap((raffle) => ["", ...proofOfRaffle(raffle)]),
  ];
}

function check(given: string): Outcome {
  return LINK.test(given.trim()) && !existsSync(given) ? checkLink(given) : checkRecord(readRecordFile(given));
}

/**
 * Whether a saved game or a proof link holds, and what to compare with what the room saw.
 * @throws `InputError` if it cannot be read.
 */
export function verdictOn(fileOrLink: string): { valid: boolean; lines: string[] } {
  const outcome = check(fileOrLink);
  return { valid: outcome.valid, lines: outcomeLines(outcome).map(printable) };
}

/** Runs `verify`. */
export function verify(given: string, flags: CommonFlags): void {
  const outcome = check(given);
  if (!outcome.valid) process.exitCode = EXIT_NO;
  if (flags.json) printJson({ ...outcome, variant: undefined });
  else print(...outcomeLines(outcome).map(printable));
}
