import * as z from "zod/mini";
import { type Accounts, LINE_KINDS, type PlannedRaffle } from "../bingo/evening/index.ts";
import { LANGUAGE_CODES } from "../languages/index.ts";
import type { KeptRaffle } from "../raffle/index.ts";

const text = z.string();
/** @internal A language that this version lacks is read as English, so that the link or file still opens. */
export const language = z.optional(z.catch(z.literal(LANGUAGE_CODES), "en"));

const ticket = z.object({
  name: z.nullable(text),
  colour: z.nullable(text),
  ticket: z.int(),
  printed: z.optional(text),
});

const savedRaffle = {
  settings: z.object({
    title: text,
    language,
    entries: z.array(
      z.object({ count: z.int(), first: z.int(), colour: text, name: text, digits: z.optional(z.int()) }),
    ),
    prizes: z.array(text),
    once: z.boolean(),
  }),
  typedSeed: z.boolean(),
  seed: text,
  seal: text,
  startedAt: z.optional(z.iso.datetime()),
  word: text,
  moves: z.array(
    z.discriminatedUnion("type", [
      z.object({ type: z.literal("word"), word: text }),
      z.object({ type: z.literal(["draw", "redraw"]), prize: z.int(), ticket }),
      z.object({ type: z.literal("end") }),
    ]),
  ),
};

/** @internal The form of a raffle's own record. */
export const raffleRecordSchema = z.object({
  format: z.literal("fairdraw"),
  version: z.literal(2),
  game: z.literal("raffle"),
  private: z.boolean(),
  needs: z.array(text),
  ...savedRaffle,
});

const kept = {
  draft: z.object({
    title: text,
    language,
    source: z.literal(["tickets", "names"]),
    tickets: text,
    unsold: text,
    names: text,
    isSpreadsheet: z.boolean(),
    prizes: text,
    once: z.boolean(),
    price: text,
    takings: text,
    seed: text,
  }),
  sealed: z.optional(z.object(savedRaffle)),
  amounts: z.optional(z.array(z.nullable(z.int().check(z.nonnegative())))),
  typedWord: z.optional(text),
};

/** @internal The form of a raffle as a front end stores it, sealed or not. */
export const keptRaffleSchema: z.ZodMiniType<KeptRaffle> = z.object(kept);

const accounts: z.ZodMiniType<Accounts> = z.object({
  float: text,
  price: text,
  sold: text,
  notCash: text,
  roundTo: text,
  rounding: z.literal(["down", "nearest", "up"]),
  lines: z.array(z.object({ kind: z.literal(LINE_KINDS), what: text, count: text, amount: text })),
  owed: z.array(text),
});

const planned: z.ZodMiniType<PlannedRaffle> = z.object({ after: z.int(), ...kept });

/** @internal The keys that an evening's accounts and raffles add to its record. */
export const fundraiserKeys = { accounts: z.optional(accounts), raffles: z.optional(z.array(planned)) };
