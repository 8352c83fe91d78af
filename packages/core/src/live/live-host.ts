import * as z from "zod/mini";
import { InputError, Watched } from "../base/index.ts";
import type { Caller } from "../bingo/caller/index.ts";
import { freshSetCode } from "../bingo/cards/index.ts";
import { latestRoom, type RoomBlock } from "../bingo/evening/index.ts";
import { freshSeed } from "../random/index.ts";
import { say } from "../words/index.ts";
import { hashOf, parsePlayerName, tokenOf } from "./keys.ts";
import { inboxSchema, infoSchema } from "./protocol.ts";
import { Publisher, type RoomKeys, type Wanted } from "./publisher.ts";
import { type Network, Relay, RelayError, refusalIn } from "./relay.ts";
import type { RoomLink } from "./room-link.ts";
import { type RoomOptions, roomContent } from "./snapshot.ts";

/** What a host keeps to take a room up again. It holds the key, so it is kept apart from the evening's record. */
export interface RoomNotes extends RoomKeys, RoomOptions {
  site: string;
}

/** @internal */
export const roomNotesSchema: z.ZodMiniType<RoomNotes> = z.object({
  site: z.string(),
  code: z.string(),
  key: z.string(),
  hostKey: z.optional(z.string()),
  locked: z.boolean(),
  daubing: z.literal(["hand", "hints", "auto"]),
  showsNames: z.boolean(),
});

/** All that a `LiveHost` needs from outside. */
export interface HostWorld extends Network {
  /** Stores the notes or, given none, forgets those of that room. */
  keep(code: string, notes: RoomNotes | null): void;
}

/** How a host's room stands. Who has joined is in the ledger. */
export interface HostStatus extends RoomOptions, Pick<RoomLink, "code" | "language"> {
  site: string;
  /** A room is `behind` while the relay cannot be reached, and `ended` once this host has left it for good. */
  state: "connecting" | "live" | "behind" | "ended";
  /** Why it is behind, was ended by someone else, or could not be told of its end. */
  problem: string | null;
  /** Where phones find a site that the host reaches as its own computer. */
  addresses: string[];
  /** Whether it has ended so that nobody can take it up again. */
  isClosed: boolean;
}

const RETRY_MS = 1_000;
/** The relay holds a request for news up to ten. */
const SECONDS_FOR_NEWS = 20;

/**
 * Asks whether a site has a relay.
 * @returns Whether it wants a host key.
 * @throws {@link InputError}, which says how to get one, if it has none.
 */
export async function findRelay(site: string, network: Network): Promise<{ needsKey: boolean }> {
  const info = await new Relay(site, network).json("", infoSchema).catch(() => null);
  if (info) return { needsKey: info.needsKey === true };
  throw new InputError({ code: "no-relay", site }, "site");
}

/**
 * Asks whether a site would open a room, before anything is changed for one.
 * @returns Whether it wants the host key.
 * @throws {@link InputError} if it has no relay, or the key is missing or wrong.
 */
export async function askToHost(site: string, network: Network, hostKey?: string): Promise<boolean> {
  if (!(await findRelay(site, network)).needsKey) return false;
  if (!hostKey) throw new RelayError(site, { error: "host-key-needed" }).at("hostKey");
  await new Relay(site, network).text("", { hostKey }).catch((error) => {
    throw refusalIn(error).at("hostKey");
  });
  return true;
}

/** Keeps a live room in step with a `Caller`, which stays the only authority and goes on if the relay is lost. */
export class LiveHost extends Watched<HostStatus> {
  readonly #caller: Caller;
  readonly #world: HostWorld;
  readonly #relay: Relay;
  readonly #publisher: Publisher;
  readonly #stopped = new AbortController();
  #notes: RoomNotes;
  #wanted: Wanted | undefined;
  #isClosing = false;
  /** Whether it is being taken up, and has not been published since. */
  #isOld = true;
  #wordAskedIn: number | undefined;
  #sent: Promise<RelayError | null> = Promise.resolve(null);
  #retry: Promise<void> | null = null;
  #queued: Promise<RelayError | null> | null = null;

  /** Takes up the room of an evening that was resumed, and shuts out any other host of it. */
  constructor(caller: Caller, world: HostWorld, notes: RoomNotes) {
    const { site, code, locked, daubing, showsNames } = notes;
    super({
      site,
      code,
      language: caller.snapshot().view.settings.language,
      locked,
      daubing,
      showsNames,
      state: "connecting",
      problem: null,
      addresses: [],
      isClosed: false,
    });
    [this.#caller, this.#world, this.#notes] = [caller, world, notes];
    this.#relay = new Relay(site, world);
    this.#publisher = new Publisher(this.#relay, notes);
    this.#stopped.signal.addEventListener(
      "abort",
      caller.subscribe(() => this.#publish()),
    );
    this.#listen();
  }

  /**
   * Sets cards aside for a new room, and opens it.
   * @param each The cards or books for each player.
   * @throws {@link InputError} if there is no relay, or it refuses. Nothing is then set aside.
   */
  static async open(
    caller: Caller,
    world: HostWorld,
    { site, hostKey, each }: { site: string; hostKey?: string; each?: number },
  ): Promise<LiveHost> {
    const needsKey = await askToHost(site, world, hostKey);
    const notes: RoomNotes = {
      site,
      code: freshSetCode(),
      key: freshSeed(),
      ...(needsKey && { hostKey }),
      locked: false,
      daubing: "hand",
      showsNames: false,
    };
    const { ledger } = await caller.dispatch({ type: "hand-out", order: { to: "room", code: notes.code, each } });
    const host = new LiveHost(caller, world, notes);
    host.#isOld = false;
    const refusal = await host.#publish();
    if (refusal) {
      host.stop();
      await caller.dispatch({ type: "take-back", handOut: ledger.handOuts.length });
      throw refusal;
    }
    world.keep(notes.code, notes);
    return host;
  }

  /** Changes what the host decides about the room. */
  set(options: Partial<RoomOptions>): void {
    this.#notes = { ...this.#notes, ...options };
    this.#world.keep(this.#notes.code, this.#notes);
    this.show(options);
    this.#publish();
  }

  /** Has the room's projectors show the current game's seal in full, for whoever chooses its lucky word. */
  askWord(): void {
    this.#wordAskedIn = this.#caller.snapshot().view.game.number;
    this.#publish();
  }

  /** @throws {@link InputError} for a seat that nobody has, or a name that a player could not give. */
  async rename(seat: number, name: string): Promise<void> {
    await this.#caller.dispatch({ type: "seat", seat, change: { name: parsePlayerName(name) } });
  }

  /** Takes a seat's cards out of play, and shuts its phone out. */
  async remove(seat: number): Promise<void> {
    await this.#caller.dispatch({ type: "seat", seat, change: { removed: true } });
  }

  /**
   * Shuts a seat's phone out, so that another can take its place. A seat that was removed comes back.
   * @returns What to put in that phone's link.
   */
  async giveBack(seat: number): Promise<RoomLink> {
    const [{ code, language }, id] = [this.snapshot(), freshSeed().slice(0, 32)];
    // Otherwise the old phone would be shut out later, with no link for the new one.
    const earlier = await this.#publish();
    if (earlier) throw earlier;
    await this.#caller.dispatch({
      type: "seat",
      seat,
      change: { hash: hashOf(tokenOf(code, id)), removed: undefined },
    });
    const refusal = await this.#publish();
    if (refusal) throw refusal;
    return { code, language, seat: { id, name: this.#room?.seats[seat - 1].name ?? "" } };
  }

  /** Resolves once the room has been told of every change so far, or that has failed. */
  async settle(): Promise<void> {
    await this.#publish();
  }

  /** Leaves the room open, to be taken up again. */
  stop(problem: string | null = null): void {
    this.#stopped.abort();
    this.show({ state: "ended", problem });
  }

  /** Tells the room that it is closed, and forgets its key. Its cards stay in play. If it cannot be told, that is its `problem`. */
  async close(): Promise<void> {
    this.#isClosing = true;
    const refusal = await this.#publish();
    this.#forget(refusal && say({ code: "closed-unheard", cause: refusal.message }));
  }

  #forget(problem: string | null = null): void {
    if (this.snapshot().isClosed) return;
    this.#stopped.abort();
    this.show({ state: "ended", problem, isClosed: true });
    this.#world.keep(this.#notes.code, null);
  }

  /** A room that the relay has let go is not put back, names and all, only to be told that it is over. */
  async #hasLapsed(): Promise<boolean> {
    if (!this.#isOld || !(this.#isClosing || this.#caller.snapshot().view.over)) return false;
    try {
      await this.#relay.text(`/rooms/${this.#notes.code}`);
      return false;
    } catch (error) {
      if (refusalIn(error).reason === "no-such-room") return true;
      throw error;
    }
  }

  /** As it was last saved; `undefined` if the host has taken its cards back. */
  get #room(): RoomBlock | undefined {
    const room = latestRoom(this.#caller.snapshot().ledger);
    return room?.code === this.#notes.code ? room : undefined;
  }

  /** However many changes come while a request is under way, one more request tells them all. */
  #publish(): Promise<RelayError | null> {
    this.#queued ??= this.#sent.then(() => {
      [this.#sent, this.#queued] = [this.#send(), null];
      return this.#sent;
    });
    return this.#queued;
  }

  async #send(): Promise<RelayError | null> {
    const [host, room] = [this.#caller.snapshot(), this.#room];
    if (room) {
      const { game, settings } = host.view;
      const asking = this.#wordAskedIn === game.number && { asksWord: true };
      this.#wanted = { content: { ...roomContent(host, room, this.#notes), ...asking }, settings, seats: room.seats };
    }
    if (!room && !this.#isClosing) this.close();
    if (!this.#wanted || this.#stopped.signal.aborted) return null;
    const { content } = this.#wanted;
    if (this.#isClosing) this.#wanted.content = { ...content, door: { ...content.door, locked: true }, closed: true };
    try {
      if (await this.#hasLapsed()) this.#forget();
      if (this.#stopped.signal.aborted) return null;
      const { addresses } = await this.#publisher.publish(this.#wanted);
      this.#isOld = false;
      if (["connecting", "behind"].includes(this.snapshot().state))
        this.show({ state: "live", problem: null, addresses });
      return null;
    } catch (error) {
      const refusal = this.#note(refusalIn(error));
      this.#retry ??= this.#relay.wait(RETRY_MS, this.#stopped.signal).then(() => {
        this.#retry = null;
        this.#publish();
      });
      return refusal;
    }
  }

  async #listen(): Promise<void> {
    const { signal } = this.#stopped;
    while (!signal.aborted) {
      const refusal = (await this.#publish()) ?? (await this.#hear());
      if (refusal) await this.#relay.wait(RETRY_MS, signal);
    }
  }

  async #hear(): Promise<RelayError | null> {
    const [{ signal }, { code, key }] = [this.#stopped, this.#notes];
    if (signal.aborted) return null;
    const publisher = this.#publisher;
    try {
      const path = `/rooms/${code}/inbox?term=${publisher.term}&seats=${this.#room?.seats.length ?? 0}`;
      const { seats, claims } = await this.#relay.json(path, inboxSchema, {
        bearer: key,
        seconds: SECONDS_FOR_NEWS,
        signal,
      });
      if (signal.aborted || !this.#room || seats.length + claims.length === 0) return null;
      const joined = seats.map((seat) => ({ ...seat, wasInTime: seat.revision < publisher.seatsClosedAt }));
      const verdicts = await this.#caller.hear({ seats: joined, claims });
      for (const [place, claim] of claims.entries()) publisher.verdicts.set(claim.key, verdicts[place]);
      return null;
    } catch (error) {
      // The relay may have lost anything meanwhile, so the next publication is whole.
      publisher.receipt = null;
      if (!(error instanceof InputError) || error instanceof RelayError) return this.#note(refusalIn(error));
      // The evening has no room for more.
      this.stop(error.message);
      return null;
    }
  }

  #note(refusal: RelayError): RelayError {
    if (this.#stopped.signal.aborted) return refusal;
    if (refusal.reason === "taken-over" || refusal.reason === "wrong-key") this.stop(refusal.message);
    else this.show({ state: "behind", problem: refusal.message });
    return refusal;
  }
}
