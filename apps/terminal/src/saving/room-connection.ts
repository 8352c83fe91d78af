import { setTimeout } from "node:timers/promises";
import { attempt, InputError, isOwnMachine, pageOn } from "@fairdraw/core/base";
import { type Caller, SYSTEM_CLOCK } from "@fairdraw/core/bingo/caller";
import {
  findRelay,
  type HostStatus,
  type HostWorld,
  LiveHost,
  PLAY_PAGE,
  playLink,
  projectorLink,
  type RoomNotes,
} from "@fairdraw/core/live";
import { keepRoomNotes } from "./room-notes.ts";

export { readRoomNotes } from "./room-notes.ts";

/** How long a start or an exit waits for a server that does not answer. */
const PATIENCE_MS = 2_000;

/** How a room stands, and where it is found. */
export interface RoomStatus extends HostStatus {
  /** The site as other devices reach it, as far as that is known. */
  publicSite: string;
  /** Where a player types the code. */
  playPage: string;
  joinLink: string;
  projectorLink: string;
  /** Why its key is not on disk. */
  unkept: string | null;
}

/** Which server a room is opened at, and how. */
export interface RoomRequest {
  site: string;
  hostKey?: string;
  each?: number;
}

/** Core's host of a room, on this computer's network and disk. */
export class RoomConnection {
  readonly host: LiveHost;
  readonly #world: NodeWorld;

  private constructor(host: LiveHost, world: NodeWorld) {
    this.host = host;
    this.#world = world;
  }

  /** @throws {@link InputError} if there is no relay, or it refuses. */
  static async open(caller: Caller, request: RoomRequest): Promise<RoomConnection> {
    const world = new NodeWorld();
    return new RoomConnection(await LiveHost.open(caller, world, request), world);
  }

  /**
   * Takes a room up again, whether or not its server answers. A request for another server moves the room there.
   * @throws {@link InputError} if that other one has no relay, or refuses.
   */
  static async takeUp(caller: Caller, kept: RoomNotes, request: RoomRequest): Promise<RoomConnection> {
    const [world, site] = [new NodeWorld(), request.site];
    const moves = site !== kept.site;
    if (moves) await findRelay(site, world);
    // One server's key must not go to another.
    const notes = { ...kept, site, hostKey: request.hostKey ?? (moves ? undefined : kept.hostKey) };
    const connection = new RoomConnection(new LiveHost(caller, world, notes), world);
    await (moves ? connection.host.settle() : connection.#settle());
    const { state, problem } = connection.host.snapshot();
    if (moves && problem) {
      connection.#hangUp();
      throw new InputError(problem, "site");
    }
    if (state !== "ended") world.keep(notes.code, notes);
    return connection;
  }

  status(): RoomStatus {
    const status = this.host.snapshot();
    const { site, code, addresses } = status;
    const publicSite = isOwnMachine(site) ? (addresses.at(0) ?? site) : site;
    return {
      ...status,
      publicSite,
      playPage: pageOn(publicSite, PLAY_PAGE),
      joinLink: playLink(publicSite, status),
      projectorLink: projectorLink(publicSite, code),
      unkept: this.#world.unkept,
    };
  }

  /** Shuts a seat's phone out, and gives the link for the one that takes its place. */
  async giveBack(seat: number): Promise<string> {
    return playLink(this.status().publicSite, await this.host.giveBack(seat));
  }

  /** Tells the room of every change, if that is quick, and leaves it open. */
  async leave(): Promise<void> {
    await this.#settle();
    this.#hangUp();
  }

  async #settle(): Promise<void> {
    await Promise.race([this.host.settle(), setTimeout(PATIENCE_MS, undefined, { ref: false })]);
  }

  #hangUp(): void {
    this.host.stop();
    this.#world.line.abort();
  }
}

class NodeWorld implements HostWorld {
  readonly clock = SYSTEM_CLOCK;
  /** Ends the requests that are under way, which would keep the process alive. */
  readonly line = new AbortController();
  unkept: string | null = null;

  fetch(url: string, init: RequestInit): Promise<Response> {
    return fetch(url, { ...init, signal: AbortSignal.any([this.line.signal, ...(init.signal ? [init.signal] : [])]) });
  }

  keep(code: string, notes: RoomNotes | null): void {
    const kept = attempt(() => keepRoomNotes(code, notes));
    this.unkept = kept.ok || !notes ? null : kept.error.message;
  }
}
