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

const VERDICTS: Record<string, string> = {
  unsent: "Sending your claim…",
  pending: "Your claim has arrived, and is being checked…",
  win: "Bingo! Your card is complete. The host confirms the prize in a moment.",
  "already-won": "That card has won already.",
  "not-accepted": "Your claim does not stand. Ask the host why.",
  "no-win": "Not yet. Your card does not show the pattern.",
  late: "Too late. Another call came before your claim, and late claims do not count here.",
  "missed-the-prize": "Your card is complete, but the prize has gone.",
  withdrawn: "The host has withdrawn this card's win.",
  "not-in-play": "Your card is not in play in this game.",
  "game-over": "This game is over.",
  "wrong-token": "This seat has been given to another phone.",
  removed: REFUSALS.removed,
};

const FINDINGS = {
  fair: "was fair: this phone saw the seal before the lucky word, and the seed gives every call that it saw.",
  "let-in": "was fair in its draw, but the host let latecomers in when the order could be known.",
  "no-word": "matches its seal. It had no lucky word, so the host could have known the order.",
  "came-late": "matches its seal. This phone came after the lucky word, so it cannot tell that the seal came first.",
  "not-sealed": "is not sealed: the host typed its seed, and can know the order.",
  cage: "is drawn by hand, so there is no seal to check.",
  "seal-changed": "does not check out: its seal has changed since this phone first saw it.",
  "word-changed": "does not check out: its lucky word changed, or came after a call.",
  "calls-changed": "does not check out: a call was replaced by another.",
  "wrong-seed": "does not check out: its seed does not match the seal that this phone saw.",
  "wrong-calls": "does not check out: its seed does not give the calls that this phone saw.",
};

const STATES = {
  connecting: "Connecting…",
  live: "Live",
  behind: "No connection, so this may be behind. It catches up by itself.",
  "no-host": "The host is not connected, so this may be behind.",
  gone: "The room cannot be found. If the game is still on, it comes back by itself.",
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

  "room-state": (it: { state: keyof typeof STATES }): string => STATES[it.state],
  "your-claim": (it: { verdict: string }): string =>
    Object.hasOwn(VERDICTS, it.verdict)
      ? VERDICTS[it.verdict]
      : "Your claim could not be checked. Call out to the host.",
  "you-won": (it: { winnings: string; isShared: boolean; stage?: number }): string =>
    `You have won${it.winnings && ` ${it.winnings}`}${it.stage ? ` in stage ${it.stage}` : ""}${it.isShared ? ", in a tie" : ""}!`,
  "draw-check": (it: { game: number; finding: keyof typeof FINDINGS }): string =>
    `Game ${it.game} ${FINDINGS[it.finding]}`,
};
