import * as z from "zod/mini";
import type { HostNotes } from "../bingo/caller/index.ts";
import type { EveningSettings, Ledger, ListDraft, LoggedMove, SavedGame, Win } from "../bingo/evening/index.ts";
import { type BingoList, LIST_SIZES, VARIANTS } from "../bingo/variants/index.ts";
import { CURRENCY_CODES } from "../money/index.ts";
import { fundraiserKeys, language, raffleRecordSchema } from "./raffle-schema.ts";
import type { GameRecord } from "./record.ts";

// The schemas check only the form of a record. Core's own rules judge its values when it is replayed.
// They are marked internal, which keeps zod out of the published types: users do not have it.

const wholeNumbers = z.array(z.int());
const textOrNull = z.nullable(z.string());
const wholeNumberOrNull = z.nullable(z.int());

const prize = z.union([
  z.null(),
  z.object({ cents: z.int(), percent: z.optional(z.number()) }),
  z.object({ words: z.string() }),
]);

const plan = z.object({ stages: z.array(z.object({ pattern: z.string(), prize })), passOver: z.boolean() });

const texts = z.array(z.string());
const optionalText = z.optional(z.string());
const listOptions = {
  name: z.string(),
  size: z.literal(LIST_SIZES),
  free: z.boolean(),
  songs: z.boolean(),
  hideCaptions: z.boolean(),
};

/** @internal The form of a list, in an evening or by itself. */
export const listSchema: z.ZodMiniType<BingoList> = z.object({
  ...listOptions,
  items: z.array(z.object({ text: z.string(), clues: z.optional(texts), picture: optionalText })),
});

/** @internal The form of a list as it is typed. */
export const listDraftSchema: z.ZodMiniType<ListDraft> = z.object({
  ...listOptions,
  text: z.string(),
  pictures: z.array(z.object({ caption: z.string(), picture: z.string() })),
});

const options = {
  title: z.string(),
  balls: z.literal(VARIANTS.map(({ kind }) => kind.balls)),
  branding: z.optional(z.object({ logo: optionalText, sponsor: optionalText, accent: optionalText })),
  language,
  careHome: z.optional(z.boolean()),
  cage: z.boolean(),
  currency: z.literal(CURRENCY_CODES),
  lateClaims: z.boolean(),
};

/** @internal The form of an evening's settings, in a record or a link. */
export const eveningSettingsSchema: z.ZodMiniType<EveningSettings> = z.object({
  ...options,
  list: z.optional(listSchema),
  set: textOrNull,
  cards: z.string(),
  bookPages: wholeNumberOrNull,
  games: z.array(plan),
});

const move: z.ZodMiniType<LoggedMove> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("word"), word: z.string() }),
  z.object({ type: z.literal("call"), ball: z.int() }),
  z.object({ type: z.literal(["undo", "next-stage", "previous-stage", "end"]) }),
  z.object({ type: z.literal(["correct", "insert"]), call: z.int(), ball: z.int() }),
  z.object({ type: z.literal(["remove", "reveal"]), call: z.int() }),
  z.object({ type: z.literal("swap"), call: z.int(), other: z.int() }),
  z.object({ type: z.literal("replanned"), before: plan }),
  z.object({ type: z.literal("read-back-win"), name: z.string() }),
  z.object({ type: z.literal("cards"), cards: z.string() }),
  z.object({ type: z.literal("let-in"), players: z.int(), cards: z.string() }),
  z.object({
    type: z.literal("claim"),
    card: z.string(),
    overrule: z.optional(z.boolean()),
    name: z.optional(z.string()),
    onCall: z.optional(z.int()),
    verdict: z.literal(["win", "no-win", "late", "already-won", "withdrawn", "not-in-play", "wrong-page"]),
    completedOnCall: wholeNumberOrNull,
  }),
  z.object({ type: z.literal("read-back"), numbers: wholeNumbers, notCalled: wholeNumbers }),
  z.object({ type: z.literal("award"), name: z.string(), card: z.optional(z.string()), stage: z.int() }),
  z.object({ type: z.literal(["withdraw", "restore", "share"]), win: z.int() }),
  z.object({ type: z.literal("name"), win: z.int(), name: z.string() }),
]);

const win: z.ZodMiniType<Win> = z.object({
  number: z.int(),
  card: textOrNull,
  name: z.string(),
  byHand: z.boolean(),
  claimedOnCall: z.int(),
  status: z.literal(["standing", "withdrawn", "lapsed"]),
  sharesPrize: z.boolean(),
  cents: wholeNumberOrNull,
});

const savedGame: z.ZodMiniType<SavedGame> = z.object({
  seed: textOrNull,
  seal: textOrNull,
  word: z.string(),
  moves: z.array(move),
  results: z.object({ calls: wholeNumbers, wins: z.array(z.array(win)), prizes: z.optional(z.array(z.string())) }),
});

const positive = z.int().check(z.positive());
const run = { from: positive, count: positive };
const layout = z.nullable(z.object({ paper: z.string(), perPage: z.int(), look: z.string() }));

const ledger: z.ZodMiniType<Ledger> = z.object({
  earlierCards: z.boolean(),
  handOuts: z.array(
    z.discriminatedUnion("to", [
      z.object({ to: z.literal("paper"), ...run, at: textOrNull, layout, again: z.optional(z.literal(true)) }),
      z.object({ to: z.literal("phone"), ...run, at: textOrNull, name: z.string() }),
      z.object({ to: z.literal("codes"), ...run, at: textOrNull, each: positive }),
      z.object({
        to: z.literal("room"),
        ...run,
        at: textOrNull,
        code: z.string().check(z.regex(/^[A-Z0-9]{6}$/)),
        each: positive,
        seats: z.array(z.object({ name: z.string(), hash: z.string(), removed: z.optional(z.literal(true)) })),
        playing: z.int(),
      }),
    ]),
  ),
});

const typedStages = z.array(z.object({ pattern: z.string(), prize: z.string() })).check(z.minLength(1));
const typedGames = z.array(z.object({ stages: typedStages, passOver: z.boolean() })).check(z.minLength(1));

const host: z.ZodMiniType<HostNotes> = z.object({
  pace: z.int(),
  claims: z.optional(z.array(z.object({ card: z.string(), name: z.string(), onCall: z.int() }))),
  scene: z.optional(
    z.union([
      z.object({ type: z.literal("welcome") }),
      z.object({ type: z.literal("interval"), endsAt: z.int() }),
      z.object({ type: z.literal("raffle"), raffle: z.int(), showsSeal: z.optional(z.boolean()) }),
    ]),
  ),
  draft: z.optional(
    z.object({
      ...options,
      usesList: z.optional(z.boolean()),
      typedList: z.optional(listDraftSchema),
      hasSet: z.boolean(),
      set: z.string(),
      earlierCards: z.nullable(z.boolean()),
      cards: z.string(),
      hasBooks: z.boolean(),
      bookPages: z.string(),
      games: typedGames,
      otherGames: z.record(z.string(), typedGames),
      seed: z.string(),
    }),
  ),
});

const header = { format: z.literal("fairdraw"), version: z.literal(1) };

const evening = {
  ...header,
  game: z.literal("bingo"),
  private: z.boolean(),
  settings: eveningSettingsSchema,
  typedSeed: z.boolean(),
  games: z.array(savedGame).check(z.minLength(1)),
};

/** @internal The form of a record of any version. */
export const recordSchema: z.ZodMiniType<GameRecord> = z.discriminatedUnion("game", [
  z.discriminatedUnion("version", [
    z.object(evening),
    z.object({
      ...evening,
      version: z.literal(2),
      needs: z.array(z.string()),
      played: z.int(),
      startedAt: z.optional(z.iso.datetime()),
      ledger,
      ...fundraiserKeys,
      host: z.optional(host),
    }),
  ]),
  raffleRecordSchema,
  z.object({
    ...header,
    game: z.literal("heads"),
    seed: z.string(),
    settings: z.object({ capacity: z.int(), initial: z.int(), rounds: z.int() }),
    results: z.object({
      turns: z.array(z.object({ player: z.literal(["user", "computer"]), heads: z.int(), headsCents: z.int() })),
      userHeads: z.int(),
      computerHeads: z.int(),
      winner: z.literal(["user", "computer", "tie"]),
    }),
  }),
  z.object({
    ...header,
    game: z.literal("poker"),
    seed: z.string(),
    settings: z.object({ hands: z.int() }),
    results: z.object({
      hands: z.array(z.object({ cards: z.array(z.string()), category: z.string(), rank: z.int() })),
      winners: wholeNumbers,
    }),
  }),
]);
