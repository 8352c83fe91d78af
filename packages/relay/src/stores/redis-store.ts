import { randomUUID } from "node:crypto";
import { type Receipt, ROOM_FILES, type RoomFile } from "@fairdraw/core/live";
import { RESP_TYPES } from "@redis/client";
import { CHANNEL, RedisLink } from "./redis-link.ts";
import type { Cursor, Reading, Store, StoredFile } from "./store.ts";

// A room is a hash, with its log's edition and its files, and a list, which is the log. One set has the codes of all.
const ROOM = "fairdraw:room:";
const LOG = "fairdraw:log:";
const HOST = "fairdraw:host:";
const CODES = "fairdraw:codes";

const PRELUDE = `
  local room, log, codes, code = KEYS[1], KEYS[2], KEYS[3], ARGV[1]
  local exists = redis.call('EXISTS', room, log) == 2
  local function livingCodes()
    for _, other in ipairs(redis.call('SMEMBERS', codes)) do
      if redis.call('EXISTS', '${ROOM}' .. other) == 0 then redis.call('SREM', codes, other) end
    end
    return redis.call('SMEMBERS', codes)
  end
  local function renew(life)
    redis.call('PEXPIRE', room, life)
    redis.call('PEXPIRE', log, life)
    if redis.call('PTTL', codes) < tonumber(life) then redis.call('PEXPIRE', codes, life) end
  end`;

const OPEN = `${PRELUDE}
  local entry, life, most, edition = unpack(ARGV, 2)
  if exists then return 1 end
  redis.call('DEL', room, log)
  if #livingCodes() >= tonumber(most) then return 0 end
  redis.call('HSET', room, 'edition', edition)
  redis.call('RPUSH', log, entry)
  redis.call('SADD', codes, code)
  renew(life)
  redis.call('PUBLISH', '${CHANNEL}', code)
  return 1`;

const APPEND = `${PRELUDE}
  local entry, life = unpack(ARGV, 2)
  if not exists then return end
  redis.call('RPUSH', log, entry)
  renew(life)
  redis.call('PUBLISH', '${CHANNEL}', code)`;

const READ = `${PRELUDE}
  local known, count = unpack(ARGV, 2)
  if not exists then return end
  local edition = redis.call('HGET', room, 'edition')
  return { edition, redis.call('LLEN', log), redis.call('LRANGE', log, edition == known and count or 0, -1) }`;

const SHORTEN = `${PRELUDE}
  local known, count, entry, edition = unpack(ARGV, 2)
  if redis.call('HGET', room, 'edition') ~= known or redis.call('LLEN', log) ~= tonumber(count) then return end
  redis.call('HSET', room, 'edition', edition)
  redis.call('RPUSH', log, entry)
  redis.call('LTRIM', log, -1, -1)`;

const PUT_FILE = `${PRELUDE}
  local name, digest, bytes, life, most = unpack(ARGV, 2)
  if not exists then return 1 end
  local total = #bytes - redis.call('HSTRLEN', room, name)
  for _, other in ipairs(livingCodes()) do
    for _, file in ipairs({ '${ROOM_FILES.join("', '")}' }) do
      total = total + redis.call('HSTRLEN', '${ROOM}' .. other, file)
    end
  end
  if total > tonumber(most) then return 0 end
  redis.call('HSET', room, name, bytes, name .. '-digest', digest)
  renew(life)
  return 1`;

class RedisStore implements Store {
  readonly #link: RedisLink;

  constructor(link: RedisLink) {
    this.#link = link;
  }

  async open(code: string, entry: string, lifeMs: number, mostRooms: number): Promise<boolean> {
    return (await this.#run(OPEN, code, entry, lifeMs, mostRooms, randomUUID())) === 1;
  }

  async append(code: string, entry: string, lifeMs: number): Promise<void> {
    await this.#run(APPEND, code, entry, lifeMs);
  }

  async read(code: string, after?: Cursor): Promise<Reading | null> {
    const { connection } = this.#link;
    const reply = await this.#run<[string, number, string[]] | null>(READ, code, ...this.#place(after));
    return reply && { entries: reply[2], cursor: { edition: `${connection}/${reply[0]}`, count: reply[1] } };
  }

  async shorten(code: string, entry: string, at: Cursor): Promise<void> {
    await this.#run(SHORTEN, code, ...this.#place(at), entry, randomUUID());
  }

  async putFile(code: string, name: RoomFile, file: StoredFile, lifeMs: number, mostBytes: number): Promise<boolean> {
    return (await this.#run(PUT_FILE, code, name, file.digest, file.bytes, lifeMs, mostBytes)) === 1;
  }

  async getFile(code: string, name: RoomFile): Promise<StoredFile | null> {
    const command = ["HMGET", ROOM + code, name, `${name}-digest`];
    const [bytes, digest] = await this.#link.send<(Buffer | null)[]>(command, { [RESP_TYPES.BLOB_STRING]: Buffer });
    return bytes && { digest: String(digest), bytes };
  }

  async digests(code: string): Promise<Receipt["files"]> {
    const fields = ROOM_FILES.map((name) => `${name}-digest`);
    const digests = await this.#link.send<(string | null)[]>(["HMGET", ROOM + code, ...fields]);
    return Object.fromEntries(digests.flatMap((digest, index) => (digest ? [[ROOM_FILES[index], digest]] : [])));
  }

  async noteHost(code: string, forMs: number): Promise<void> {
    await this.#link.send(["SET", HOST + code, "", "PX", String(forMs)]);
  }

  async hasHost(code: string): Promise<boolean> {
    return (await this.#link.send(["EXISTS", HOST + code])) === 1;
  }

  watch(listener: (code?: string) => void): void {
    this.#link.onChange = listener;
  }

  async close(): Promise<void> {
    this.#link.close();
  }

  /** A cursor counts only on the connection that gave it: a log that lost its end may have grown again since. */
  #place(cursor?: Cursor): [edition: string, count: number] {
    const [connection, edition] = cursor?.edition.split("/") ?? [];
    return cursor && Number(connection) === this.#link.connection ? [edition, cursor.count] : ["", 0];
  }

  #run<Reply>(script: string, code: string, ...values: (string | number | Buffer)[]): Promise<Reply> {
    const texts = values.map((value) => (typeof value === "number" ? String(value) : value));
    return this.#link.send(["EVAL", script, "3", ROOM + code, LOG + code, CODES, code, ...texts]);
  }
}

/** Connects to Redis or Valkey. */
export async function openRedisStore(url: string): Promise<Store> {
  const link = new RedisLink(url);
  await link.connect();
  return new RedisStore(link);
}
