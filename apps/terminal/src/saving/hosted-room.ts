import { attempt, InputError } from "@fairdraw/core/base";
import type { Caller } from "@fairdraw/core/bingo/caller";
import { latestRoom } from "@fairdraw/core/bingo/evening";
import { printable } from "@fairdraw/core/words";
import type { RoomConnection, RoomRequest, RoomStatus } from "./room-connection.ts";

/** An evening's live room, if it has one. The code of live rooms is loaded only then. */
export class HostedRoom {
  /** What the flags chose, for whenever the host goes live. */
  choices: Omit<RoomRequest, "site"> = {};
  /** Why the room of a resumed evening could not be taken up. */
  lost: string | null = null;
  readonly #caller: Caller;
  readonly #listeners = new Set<() => void>();
  #connection: RoomConnection | undefined;
  #status: RoomStatus | null = null;
  #left: Promise<void> | undefined;

  constructor(caller: Caller) {
    this.#caller = caller;
  }

  /** The same object until something changes; `null` until there is a room. */
  readonly snapshot = (): RoomStatus | null => this.#status;

  /** Calls the listener after each change, until the function that it returns is called. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  get isOpen(): boolean {
    return this.#status !== null && this.#status.state !== "ended";
  }

  /** @throws {@link InputError} unless the room is open. */
  get connection(): RoomConnection {
    if (this.#connection && this.isOpen) return this.#connection;
    throw new InputError({ code: "not-live" });
  }

  /**
   * Opens a new room.
   * @throws {@link InputError} if one is open, there is no relay, or it refuses.
   */
  async open(request: RoomRequest): Promise<void> {
    if (this.isOpen) throw new InputError(`Room ${this.#status?.code} is open. Close it before you open another.`);
    const { RoomConnection } = await import("./room-connection.ts");
    await this.#follow(await RoomConnection.open(this.#caller, this.#withChoices(request)));
  }

  /**
   * Takes up the room that a resumed evening left open, if there is one.
   * @param site Its server, if that has moved.
   * @throws {@link InputError} if that has no relay or refuses, or the flags contradict the room.
   */
  async takeUp(site?: string): Promise<void> {
    const room = latestRoom(this.#caller.snapshot().ledger);
    if (!room) return;
    const { RoomConnection, readRoomNotes } = await import("./room-connection.ts");
    const notes = attempt(() => readRoomNotes(room.code));
    if (!notes.ok || !notes.value) {
      const cause = notes.ok ? "It was closed, or its key is not on this computer." : notes.error.message;
      this.lost = `Room ${printable(room.code)} is not taken up again. ${cause}`;
      return;
    }
    if ((this.choices.each ?? room.each) !== room.each)
      throw new InputError(`--each contradicts room ${room.code}, which gives ${room.each}. Leave it out to resume.`);
    const request = site === undefined ? { site: notes.value.site, ...this.choices } : this.#withChoices({ site });
    await this.#follow(await RoomConnection.takeUp(this.#caller, notes.value, request));
  }

  /** Tells the room of every change, if that is quick, and leaves it open to be taken up again. */
  async leave(): Promise<void> {
    this.#listeners.clear();
    this.#left ??= this.isOpen ? this.connection.leave() : Promise.resolve();
    await this.#left;
  }

  #withChoices({ site, hostKey, each = this.choices.each }: RoomRequest): RoomRequest {
    return { site, each, hostKey: hostKey || this.choices.hostKey || process.env.FAIRDRAW_HOST_KEY || undefined };
  }

  async #follow(connection: RoomConnection): Promise<void> {
    if (this.#left) return connection.leave();
    const show = (): void => {
      if (this.#connection !== connection) return;
      this.#status = connection.status();
      for (const listener of this.#listeners) listener();
    };
    [this.#connection, this.lost] = [connection, null];
    connection.host.subscribe(show);
    show();
  }
}
