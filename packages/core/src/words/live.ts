import { countOf, printable, quote } from "./phrases.ts";

const REFUSALS: Record<string, string> = {
  "no-such-room": "There is no room with that code. Check it, or ask the host.",
  locked: "The host has locked this room. Ask to be let in.",
  full: "This room is full.",
  removed: "The host has removed this seat.",
  "host-key-needed": "This server opens rooms only for those who have its host key. Give the right one.",
  "taken-over": "This room is now hosted from another tab or program.",
  "wrong-key": "Another host has a room with this code. Go live again for a new one.",
};

/** Live rooms, for their hosts and their players. */
export const LIVE = {
  "bad-room-code": (it: { typed: string }): string =>
    `A room's code has six letters and digits, not ${quote(it.typed)}.`,
  "bad-player-name": (it: { limit: number }): string => `Give a name of 1 to ${it.limit} characters.`,
  "no-relay": (it: { site: string }): string =>
    `No server for live rooms answers at ${printable(it.site)}. Run "fairdraw web --host 0.0.0.0" on a computer that the phones can reach, and use the address that it prints.`,
  "relay-says": (it: { reason: string; site: string; message: string }): string =>
    it.reason === "unreachable"
      ? `The server at ${printable(it.site)} cannot be reached.`
      : (REFUSALS[it.reason] ?? it.message),

  "closed-unheard": (it: { cause: string }): string => `Phones were not told of the closing. ${it.cause}`,
  "not-live": "This evening has no live room.",
  "nobody-has-joined": "Nobody has joined yet.",
  "nobody-is-late": "Nobody is waiting for the next game.",
  "ask-let-in": (it: { players: number }): string =>
    `Let ${countOf(it.players, "latecomer")} into this game? The proof and the report will say so.`,
  "yes-let-in": "Let them in",
  "ties-may-come": "Wait a moment, in case another phone has won on the same call.",
  "ask-pass-over": "A true claim is waiting. Go on without it?",
  "yes-pass-over": "Go on without it",
  "claim-passed-over": (it: { card: string; name: string }): string =>
    `${printable(it.name)} (${it.card}) made a true claim that was not accepted, and gets nothing.`,
};
