import * as z from "zod/mini";
import { Watched } from "../base/index.ts";
import { freshSeed } from "../random/index.ts";
import { type FollowedRoom, type Following, type KeptRoom, RoomFollower } from "./follower.ts";
import { parsePlayerName } from "./keys.ts";
import { ticketSchema, verdictSchema } from "./protocol.ts";
import { type Network, refusalIn } from "./relay.ts";
import type { RoomLink } from "./room-link.ts";
import {
  type ClaimNews,
  cardsToClaim,
  claimNews,
  type SeatCard,
  type SentClaim,
  seatCards,
  stageOf,
} from "./seat-view.ts";
import { checkDraw, type DrawCheck, type Witness, witness, witnessSchema } from "./witness.ts";

/** All that a phone keeps of a room, so that a reload loses nothing. */
export interface SeatNotes {
  /** Of its join. It is kept before it is sent, so that a lost answer cannot cost a second seat. */
  id: string;
  seat: { number: number; token: string; name: string } | null;
  /** Of the game that was seen last: each a card's number and an item, as in `417:27`. */
  marks: string[];
  claims: SentClaim[];
  /** That game, and the one before it. */
  seen: Witness[];
  room?: KeptRoom;
}

/** @internal */
export const seatNotesSchema: z.ZodMiniType<SeatNotes> = z.object({
  id: z.string(),
  seat: z.nullable(z.object({ number: z.int().check(z.positive()), token: z.string(), name: z.string() })),
  marks: z.array(z.string()),
  claims: z.array(
    z.object({
      id: z.string(),
      card: z.string(),
      seenCall: z.int(),
      stage: z.string(),
      verdict: z.string(),
      wasHeld: z.boolean(),
    }),
  ),
  seen: z.array(witnessSchema),
  room: z.optional(z.object({ snapshot: z.string(), plan: z.string() })),
});

/** All that a `LivePlayer` needs from outside. */
export interface PlayerWorld extends Network {
  keep(notes: SeatNotes): void;
}

/** All that a player's phone shows. */
export interface PlayerSnapshot extends Following {
  /** A seat is `late` if it plays from the next game, and `lost` if the host has given it to another phone. */
  seat: { name: string; state: "playing" | "late" | "removed" | "lost" } | null;
  cards: SeatCard[];
  canClaim: boolean;
  claim: ClaimNews | null;
  /** On the current game's draw or, until that has a ball, on the one before. */
  draw: DrawCheck | null;
}

const ASK_AGAIN_MS = 500;

function freshId(): string {
  return freshSeed().slice(0, 32);
}

/** One player's phone in a live room: the seat, the marks, the claims, and the check of each draw. */
export class LivePlayer extends Watched<PlayerSnapshot> {
  readonly #world: PlayerWorld;
  readonly #follower: RoomFollower;
  #notes: SeatNotes;
  #isLost = false;
  #wasGone = false;
  #isSending = false;
  #running = new AbortController();

  /** Does nothing until it is started. */
  constructor(site: string, code: string, world: PlayerWorld, notes?: SeatNotes | null) {
    super({ state: "connecting", room: null, seat: null, cards: [], canClaim: false, claim: null, draw: null });
    this.#world = world;
    this.#notes = notes ?? { id: freshId(), seat: null, marks: [], claims: [], seen: [] };
    this.#follower = new RoomFollower(site, code, world, this.#notes.room);
    this.#follower.subscribe(() => this.#follow());
    this.#running.abort();
    this.#showAll();
  }

  /** Catches up at once, and sends any claim that is still open. */
  start(): void {
    if (this.#running.signal.aborted) this.#running = new AbortController();
    this.#follower.start();
    this.#sendClaims();
  }

  stop(): void {
    this.#running.abort();
    this.#follower.stop();
  }

  /** Goes on from the notes that another tab has kept, so that the two share one seat and its marks. */
  adopt(notes: SeatNotes): void {
    this.#isLost &&= notes.id === this.#notes.id;
    this.#notes = notes;
    if (notes.room) this.#follower.resume(notes.room);
    const { room } = this.#follower.snapshot();
    if (room) this.#notes = { ...this.#notes, ...this.#notesAfter(room) };
    this.#showAll();
    this.#sendClaims();
  }

  /**
   * Takes a seat. A player whose seat is lost gets a new one.
   * @throws `InputError` for a wrong name, a room that is locked, full or gone, or no network. It is safe to try again.
   */
  async join(name: string): Promise<void> {
    const checked = parsePlayerName(name);
    this.#change(this.#isLost ? { id: freshId(), seat: null } : {});
    this.#isLost = false;
    await this.#takeSeat(this.#notes.id, checked);
  }

  /** Takes the seat that the host gave back. Its marks went with the old phone, so all that was called is marked. */
  async takeBack({ id, name }: NonNullable<RoomLink["seat"]>): Promise<void> {
    if (id === this.#notes.id && this.#notes.seat) return;
    await this.#takeSeat(id, name);
    const { room, cards } = this.snapshot();
    const called = room?.snapshot.calls ?? [];
    this.#change({ marks: cards.flatMap(({ card }) => called.map((item) => `${card.number}:${item}`)) });
  }

  /** Marks an item on a card, or takes its mark off. */
  daub(card: number, item: number): void {
    const [{ marks }, mark] = [this.#notes, `${card}:${item}`];
    this.#change({ marks: marks.includes(mark) ? marks.filter((other) => other !== mark) : [...marks, mark] });
  }

  /** Calls bingo. The claim is kept, and sent until it has its verdict. */
  claim(): void {
    const { room, cards, canClaim } = this.snapshot();
    if (!room || !canClaim) return;
    const made = { seenCall: room.snapshot.game.order.length, stage: stageOf(room), verdict: "unsent", wasHeld: false };
    this.#change({ claims: cardsToClaim(room, cards).map(({ id: card }) => ({ id: freshId(), card, ...made })) });
    this.#sendClaims();
  }

  async #takeSeat(id: string, name: string): Promise<void> {
    const { relay, code } = this.#follower;
    const ticket = await relay.json(`/rooms/${code}/seats`, ticketSchema, {
      method: "POST",
      body: JSON.stringify({ id, name }),
    });
    this.#isLost = false;
    this.#change({ id, seat: { number: ticket.seat, token: ticket.token, name: ticket.name } });
  }

  get #openClaim(): SentClaim | undefined {
    const { claims } = this.#notes;
    return claims.find(({ verdict }) => verdict === "unsent") ?? claims.find(({ verdict }) => verdict === "pending");
  }

  async #sendClaims(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    for (let claim = this.#openClaim; claim && !this.#running.signal.aborted; claim = this.#openClaim) {
      const [{ id }, verdict] = [claim, await this.#ask(claim)];
      this.#change({ claims: this.#notes.claims.map((it) => (it.id === id ? { ...it, verdict } : it)) });
      if (verdict === claim.verdict) await this.#follower.relay.wait(ASK_AGAIN_MS, this.#running.signal);
    }
    this.#isSending = false;
  }

  async #ask({ id, card, seenCall, verdict }: SentClaim): Promise<string> {
    const { relay, code } = this.#follower;
    const call = {
      method: "POST",
      body: JSON.stringify({ id, card, seenCall }),
      bearer: this.#notes.seat?.token,
      seconds: 5,
    } as const;
    try {
      return (await relay.json(`/rooms/${code}/claims`, verdictSchema, call)).verdict;
    } catch (error) {
      const { reason, isPassing } = refusalIn(error);
      this.#isLost = reason === "wrong-token";
      return isPassing || reason === "no-such-room" ? verdict : reason;
    }
  }

  #follow(): void {
    const [{ state, room }, { id, seat }] = [this.#follower.snapshot(), this.#notes];
    // A room that the host had to publish again lacks any seat that the host had not heard of.
    if (this.#wasGone && state === "live" && seat) this.#takeSeat(id, seat.name).catch(refusalIn);
    this.#wasGone = state === "gone" || (this.#wasGone && state !== "live");
    this.#change(room ? this.#notesAfter(room) : {});
  }

  #notesAfter(room: FollowedRoom): Partial<SeatNotes> {
    const [{ game, before, claimed }, { marks, claims, seen }] = [room.snapshot, this.#notes];
    const seenOf = (number: number): Witness | undefined => seen.find((it) => it.game === number);
    const earlier = before && seenOf(before.number);
    // A refusal has had its day once the next ball is called, or the last is undone.
    const isCurrent = ({ stage, verdict, seenCall }: SentClaim): boolean =>
      stage === stageOf(room) &&
      (["unsent", "pending", "win"].includes(verdict) || [seenCall, seenCall + 1].includes(game.order.length));
    return {
      marks: seen.length === 0 || seen[0].game === game.number ? marks : [],
      claims: claims
        .filter(isCurrent)
        .map((claim) => ({ ...claim, wasHeld: claim.wasHeld || claimed.includes(claim.card) })),
      seen: [witness(seenOf(game.number), game), ...(earlier ? [witness(earlier, before)] : [])],
      room: this.#follower.kept,
    };
  }

  #change(change: Partial<SeatNotes>): void {
    this.#notes = { ...this.#notes, ...change };
    this.#world.keep(this.#notes);
    this.#showAll();
  }

  #showAll(): void {
    const [following, { seat, marks, claims, seen }] = [this.#follower.snapshot(), this.#notes];
    const { room } = following;
    if (!room) {
      this.show(following);
      return;
    }
    const { game, before, playing, removed, seatsOpen, closed } = room.snapshot;
    const { cage } = room.view.settings;
    const [now, earlier] = [game, before].map((draw, place) =>
      draw && seen[place] ? checkDraw(seen[place], draw, room.variant, cage) : null,
    );
    const draw = now ?? (game.order.length === 0 || earlier?.tone === "bad" ? earlier : null);
    if (!seat) {
      this.show({ ...following, seat: null, cards: [], canClaim: false, claim: null, draw });
      return;
    }
    const inRoom = seatsOpen || seat.number <= playing ? "playing" : "late";
    const state = this.#isLost ? "lost" : removed.includes(seat.number) ? "removed" : inRoom;
    const cards = seatCards(room, seat.number, marks);
    const canClaim =
      state === "playing" &&
      !game.over &&
      !closed &&
      game.order.length > 0 &&
      !this.#openClaim &&
      cardsToClaim(room, cards).length > 0;
    this.show({
      ...following,
      seat: { name: seat.name, state },
      cards,
      canClaim,
      claim: claimNews(room, cards, claims),
      draw,
    });
  }
}
