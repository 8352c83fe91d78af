import * as z from "zod/mini";
import { SEATS_IN_A_ROOM } from "../bingo/evening/index.ts";
import { type Door, doorSchema } from "./door.ts";

// What hosts, phones and the relay send each other. docs/formats.md describes the routes.

/** Where the relay's routes are, from a site's top. */
export const LIVE_API = "api/live";

/** The answer to `GET api/live`. */
export interface RelayInfo {
  version: 1;
  /** Present if a room can be opened only with the server's host key. */
  needsKey?: true;
}

/** The files that a room has beside its snapshots, since they are large and seldom change. */
export const ROOM_FILES = ["plan", "pictures"] as const;

/** One of {@link ROOM_FILES}. */
export type RoomFile = (typeof ROOM_FILES)[number];

/** As much of a snapshot as the relay reads. It passes the rest on as it came. */
export interface RelayedSnapshot {
  revision: number;
  door: Door;
  game: { number: number };
}

/** One player's place in a room. Seats are numbered from 1, in the order of joining. */
export interface Seat {
  number: number;
  name: string;
  /** Of its token. */
  hash: string;
  removed?: true;
}

/** A claim that the host has yet to check. */
export interface PendingClaim {
  /** Unique in its room. */
  key: string;
  seat: number;
  /** The card's id. */
  card: string;
  seenCall: number;
}

/** The answer to `GET …/inbox`. Each seat says which snapshot was the latest when it was taken. */
export interface Inbox {
  seats: (Seat & { revision: number })[];
  claims: PendingClaim[];
}

/** The body of a host's `PUT`. Sending it again changes nothing more. */
export interface Publication<Snapshot extends RelayedSnapshot = RelayedSnapshot> {
  /** A host with a lower one than the room has seen is shut out. */
  term: number;
  /** Whether `seats` has every seat that the host knows of. Only then is a missing room made. */
  isWhole: boolean;
  snapshot: Snapshot;
  /** Each takes the place of the seat with its number. */
  seats: Seat[];
  /** By the claims' keys. */
  verdicts: Record<string, string>;
}

/** The answer to a {@link Publication}: what the relay now holds. */
export interface Receipt {
  revision: number;
  seats: number;
  /** The SHA-256 of each file that it has. */
  files: Partial<Record<RoomFile, string>>;
  /** For a host on the server's own computer: the addresses at which phones on its network find the site. */
  addresses: string[];
}

/** The answer to a join. */
export interface Ticket {
  token: string;
  seat: number;
  name: string;
  /** Those of the current game. */
  cards: { number: number; id: string }[];
}

/** Why the relay refuses a request, with the status that goes with it. */
export const RELAY_ERRORS = {
  malformed: 400,
  "wrong-key": 401,
  "wrong-token": 401,
  "host-key-needed": 401,
  locked: 403,
  removed: 403,
  "not-your-card": 403,
  "no-such-room": 404,
  "no-such-file": 404,
  "no-such-route": 404,
  full: 409,
  "taken-over": 409,
  "too-large": 413,
  "too-often": 429,
  "too-many-rooms": 429,
  "store-unavailable": 503,
} as const;

/** The body of a refusal. */
export interface RelayRefusal {
  error: keyof typeof RELAY_ERRORS;
  message: string;
  /** With `taken-over`: the room's term. */
  term?: number;
}

const id = z.string().check(z.regex(/^[A-Za-z0-9-]{16,64}$/));
const count = z.int().check(z.nonnegative());
const short = z.string().check(z.maxLength(200));

/** @internal The form of a join. Its name is for `parsePlayerName`. */
export const joinSchema: z.ZodMiniType<{ id: string; name: string }> = z.object({ id, name: z.string() });

/** @internal The form of a claim, which may name its card by the id or by the number. */
export const claimSchema: z.ZodMiniType<{ id: string; card: string | number; seenCall: number }> = z.object({
  id,
  card: z.union([short, z.int()]),
  seenCall: count,
});

const seat = z.object({
  number: z.int().check(z.minimum(1), z.maximum(SEATS_IN_A_ROOM)),
  name: short,
  hash: z.string().check(z.regex(/^[0-9a-f]{32}$/)),
  removed: z.optional(z.literal(true)),
});

/** @internal */
export const publicationSchema: z.ZodMiniType<Publication> = z.object({
  term: count,
  isWhole: z.boolean(),
  snapshot: z.looseObject({
    revision: count,
    door: doorSchema,
    game: z.looseObject({ number: z.int().check(z.positive()) }),
  }),
  seats: z.array(seat).check(z.maxLength(SEATS_IN_A_ROOM)),
  verdicts: z.record(short, short),
});

/** @internal */
export const inboxSchema: z.ZodMiniType<Inbox> = z.object({
  seats: z.array(z.extend(seat, { revision: count })),
  claims: z.array(z.object({ key: short, seat: z.int(), card: short, seenCall: count })),
});

/** @internal */
export const infoSchema: z.ZodMiniType<RelayInfo> = z.object({
  version: z.literal(1),
  needsKey: z.optional(z.literal(true)),
});

/** @internal */
export const receiptSchema: z.ZodMiniType<Receipt> = z.object({
  revision: count,
  seats: count,
  files: z.object({ plan: z.optional(short), pictures: z.optional(short) }),
  addresses: z.array(short),
});

/** @internal */
export const ticketSchema: z.ZodMiniType<Ticket> = z.object({
  token: short,
  seat: z.int().check(z.positive()),
  name: short,
  cards: z.array(z.object({ number: z.int(), id: short })),
});

/** @internal The answer to a claim: `pending`, or the host's verdict. */
export const verdictSchema: z.ZodMiniType<{ verdict: string }> = z.object({ verdict: short });
