import { createHash, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { sum } from "@fairdraw/core/base";
import { type Receipt, ROOM_FILES, type RoomFile } from "@fairdraw/core/live";
import { extendFile, isMissing, OWNER_ONLY, replaceFile } from "./disk.ts";
import type { Cursor, Reading, Store, StoredFile } from "./store.ts";

const SWEEP_MS = 60_000;
const OWN_FILE = /^([A-Z0-9]{6})\.(log|plan|pictures)(\.tmp)?$/;

interface KeptRoom {
  edition: string;
  /** Only those that are on the disk. */
  entries: string[];
  bytes: number;
  files: Map<RoomFile, { digest: string; size: number }>;
  endsAt: number;
  hostUntil: number;
}

/** A line of a log's file is the time at which the room ends, a space and the entry. One with no entry only moves that time. */
const lineOf = (entry: string, endsAt: number): string => `${endsAt} ${entry}\n`;

/** Reads a log's file up to the first line that was not written whole. */
function parseLog(text: string): KeptRoom {
  const room: KeptRoom = { edition: randomUUID(), entries: [], bytes: 0, files: new Map(), endsAt: 0, hostUntil: 0 };
  for (const line of text.split("\n").slice(0, -1)) {
    const [, endsAt, entry] = /^(\d+) (.*)$/s.exec(line) ?? [];
    try {
      if (entry !== "") JSON.parse(entry);
    } catch {
      break;
    }
    if (entry !== "") room.entries.push(entry);
    room.bytes += Buffer.byteLength(line) + 1;
    room.endsAt = Number(endsAt);
  }
  return room;
}

class FileStore implements Store {
  readonly #folder: string;
  readonly #rooms = new Map<string, KeptRoom>();
  /** The last job of each queue. A room's code names the queue of its log. */
  readonly #queues = new Map<string, Promise<unknown>>();
  /** Entries that wait for the write before them, and will share one flush. */
  readonly #batches = new Map<string, { entries: string[]; written: Promise<void> }>();
  readonly #sweeper = setInterval(() => this.#sweep().catch(() => {}), SWEEP_MS).unref();

  constructor(folder: string) {
    this.#folder = folder;
  }

  async load(): Promise<void> {
    await mkdir(this.#folder, { recursive: true, mode: OWNER_ONLY });
    const found = (await readdir(this.#folder)).flatMap((name) => {
      const [, code, kind, draft] = OWN_FILE.exec(name) ?? [];
      return code ? { path: join(this.#folder, name), code, kind, draft } : [];
    });
    for (const { path, code, kind, draft } of found) {
      if (kind === "log" && !draft) this.#rooms.set(code, parseLog(await readFile(path, "utf8")));
    }
    for (const { path, code, kind, draft } of found) {
      const room = this.#rooms.get(code);
      if (draft || !room) await rm(path);
      else if (kind !== "log") {
        const digest = createHash("sha256")
          .update(await readFile(path))
          .digest("hex");
        room.files.set(kind as RoomFile, { digest, size: (await stat(path)).size });
      }
    }
    await this.#sweep();
  }

  open(code: string, entry: string, lifeMs: number, mostRooms: number): Promise<boolean> {
    return this.#inTurn("all", async () => {
      await this.#sweep();
      if (this.#rooms.has(code)) return true;
      if (this.#rooms.size >= mostRooms) return false;
      const line = lineOf(entry, Date.now() + lifeMs);
      await replaceFile(this.#path(code, "log"), line);
      this.#rooms.set(code, parseLog(line));
      return true;
    });
  }

  append(code: string, entry: string, lifeMs: number): Promise<void> {
    let batch = this.#batches.get(code);
    if (!batch) {
      const entries: string[] = [];
      const written = this.#inTurn(code, () => {
        this.#batches.delete(code);
        return this.#write(code, entries, Date.now() + lifeMs);
      });
      batch = { entries, written };
      this.#batches.set(code, batch);
    }
    batch.entries.push(entry);
    return batch.written;
  }

  async read(code: string, after?: Cursor): Promise<Reading | null> {
    const room = this.#living(code);
    if (!room) return null;
    const { edition, entries } = room;
    return {
      entries: entries.slice(after?.edition === edition ? after.count : 0),
      cursor: { edition, count: entries.length },
    };
  }

  shorten(code: string, entry: string, at: Cursor): Promise<void> {
    return this.#inTurn(code, async () => {
      const room = this.#living(code);
      if (room?.edition !== at.edition || room.entries.length !== at.count) return;
      const line = lineOf(entry, room.endsAt);
      await replaceFile(this.#path(code, "log"), line);
      Object.assign(room, { edition: randomUUID(), entries: [entry], bytes: Buffer.byteLength(line) });
    });
  }

  putFile(code: string, name: RoomFile, file: StoredFile, lifeMs: number, mostBytes: number): Promise<boolean> {
    return this.#inTurn("all", async () => {
      await this.#sweep();
      return this.#inTurn(code, async () => {
        const room = this.#living(code);
        if (!room) return true;
        const sizes = [...this.#rooms.values()].flatMap(({ files }) => [...files.values()].map(({ size }) => size));
        if (sum(sizes) - (room.files.get(name)?.size ?? 0) + file.bytes.length > mostBytes) return false;
        await replaceFile(this.#path(code, name), file.bytes);
        room.files.set(name, { digest: file.digest, size: file.bytes.length });
        await this.#write(code, [""], Date.now() + lifeMs);
        return true;
      });
    });
  }

  getFile(code: string, name: RoomFile): Promise<StoredFile | null> {
    return this.#inTurn(code, async () => {
      const file = this.#living(code)?.files.get(name);
      return file ? { digest: file.digest, bytes: await readFile(this.#path(code, name)) } : null;
    });
  }

  async digests(code: string): Promise<Receipt["files"]> {
    return Object.fromEntries([...(this.#living(code)?.files ?? [])].map(([name, { digest }]) => [name, digest]));
  }

  async noteHost(code: string, forMs: number): Promise<void> {
    const room = this.#living(code);
    if (room) room.hostUntil = Date.now() + forMs;
  }

  async hasHost(code: string): Promise<boolean> {
    return Date.now() < (this.#living(code)?.hostUntil ?? 0);
  }

  /** No other server writes here. */
  watch(): void {}

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    while (this.#queues.size > 0) await Promise.all(this.#queues.values());
  }

  #path(code: string, kind: RoomFile | "log"): string {
    return join(this.#folder, `${code}.${kind}`);
  }

  #living(code: string): KeptRoom | undefined {
    const room = this.#rooms.get(code);
    return room && Date.now() < room.endsAt ? room : undefined;
  }

  #inTurn<Result>(queue: string, job: () => Promise<Result>): Promise<Result> {
    const result = (this.#queues.get(queue) ?? Promise.resolve()).then(job);
    const leave = (): void => {
      if (this.#queues.get(queue) === settled) this.#queues.delete(queue);
    };
    const settled: Promise<void> = result.then(leave, leave);
    this.#queues.set(queue, settled);
    return result;
  }

  async #write(code: string, entries: string[], endsAt: number): Promise<void> {
    const room = this.#living(code);
    if (!room) return;
    const lines = entries.map((entry) => lineOf(entry, endsAt)).join("");
    try {
      await extendFile(this.#path(code, "log"), room.bytes, lines);
    } catch (error) {
      if (!isMissing(error)) throw error;
      // Someone has deleted the room. Its host will publish it again.
      room.endsAt = 0;
      return;
    }
    room.entries.push(...entries.filter((entry) => entry !== ""));
    room.bytes += Buffer.byteLength(lines);
    room.endsAt = endsAt;
  }

  async #sweep(): Promise<void> {
    for (const code of this.#rooms.keys()) {
      if (this.#living(code)) continue;
      await this.#inTurn(code, async () => {
        if (!this.#rooms.has(code) || this.#living(code)) return;
        for (const kind of [...ROOM_FILES, "log"] as const) await rm(this.#path(code, kind), { force: true });
        this.#rooms.delete(code);
      });
    }
  }
}

/** Opens the rooms that are kept in a folder, which no other process may use meanwhile. */
export async function openFileStore(folder: string): Promise<Store> {
  const store = new FileStore(folder);
  await store.load();
  return store;
}
