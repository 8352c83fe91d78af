import type { RoomFile } from "@fairdraw/core/live";
import type { Cursor, Store, StoredFile } from "../stores/store.ts";
import { Audience } from "./audience.ts";
import type { Limits } from "./limits.ts";
import { type Change, type Checkpoint, Room } from "./room.ts";

/** A log is shortened when what follows its checkpoint is this much longer than the checkpoint. */
const SLACK = 256 * 1024;

/** This server's copy of one room, and those who listen to it here. It only ever holds what the store has made durable. */
export class Replica {
  readonly code: string;
  /** As of the last {@link sync}; `null` if there is no such room. */
  room: Room | null = null;
  readonly audience: Audience;
  /** Called after each {@link sync}. */
  readonly watchers = new Set<() => void>();
  /** The addresses that are known to have the code. */
  readonly visitors = new Set<string>();
  readonly #store: Store;
  readonly #limits: Limits;
  readonly #files = new Map<RoomFile, { digest: string; file: Promise<StoredFile | null> }>();
  #cursor: Cursor | undefined;
  /** How much more the log may grow. */
  #allowance = 0;
  #lastSync: Promise<unknown> = Promise.resolve();
  #nextSync: Promise<void> | undefined;

  constructor(code: string, store: Store, limits: Limits) {
    this.code = code;
    this.#store = store;
    this.#limits = limits;
    this.audience = new Audience(limits.backlogBytes);
  }

  /** Catches up with all that was stored before this call. Calls that come together share one reading. */
  sync(): Promise<void> {
    if (!this.#nextSync) {
      this.#nextSync = this.#lastSync.then(() => {
        this.#nextSync = undefined;
        return this.#read();
      });
      this.#lastSync = this.#nextSync.catch(() => {});
    }
    return this.#nextSync;
  }

  /** Makes the room, unless someone just has. Gives `false` if the store holds too many. */
  async open(checkpoint: Checkpoint): Promise<boolean> {
    const { lifeMs, rooms } = this.#limits;
    const isOpen = await this.#store.open(this.code, JSON.stringify(checkpoint), lifeMs, rooms);
    await this.sync();
    return isOpen;
  }

  /** Stores a change. {@link room} then shows what came of it. */
  async record(change: Change): Promise<void> {
    await this.#store.append(this.code, JSON.stringify(change), this.#limits.lifeMs);
    await this.sync();
    if (this.#allowance >= 0 || !this.room || !this.#cursor) return;
    // If the log has grown meanwhile, or the store fails, it is tried again a little later.
    this.#allowance = SLACK / 8;
    this.#store.shorten(this.code, JSON.stringify(this.room.checkpoint()), this.#cursor).catch(() => {});
  }

  /** A file of the room. However many phones ask, it is in memory once. */
  async file(name: RoomFile): Promise<StoredFile | null> {
    const digest = (await this.#store.digests(this.code))[name];
    if (!digest) return null;
    let kept = this.#files.get(name);
    if (kept?.digest !== digest) {
      kept = { digest, file: this.#store.getFile(this.code, name) };
      this.#files.set(name, kept);
    }
    let file: StoredFile | null = null;
    try {
      file = await kept.file;
      return file;
    } finally {
      if (file?.digest !== digest) this.#files.delete(name);
    }
  }

  async #read(): Promise<void> {
    const reading = await this.#store.read(this.code, this.#cursor);
    // Should an entry be unreadable, the next reading starts afresh.
    this.#cursor = undefined;
    if (!reading || reading.entries.length === reading.cursor.count) this.room = null;
    for (const entry of reading?.entries ?? []) {
      if (this.room) {
        this.room.apply(JSON.parse(entry));
        this.#allowance -= entry.length;
      } else {
        this.room = new Room(JSON.parse(entry));
        this.#allowance = entry.length + SLACK;
      }
    }
    this.#cursor = reading?.cursor;
    if (this.room) this.audience.show(this.room.snapshot);
    else this.audience.dismiss();
    for (const watcher of this.watchers) watcher();
  }
}
