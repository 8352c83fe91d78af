import { createHash } from "node:crypto";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { hasRedis, startRedis } from "../../test/redis-server.ts";
import { openFileStore } from "./file-store.ts";
import { openRedisStore } from "./redis-store.ts";

const LIFE = 3_600_000;
const [A, B] = ["AAAAAA", "BBBBBB"];

const fileOf = (text) => ({ digest: createHash("sha256").update(text).digest("hex"), bytes: Buffer.from(text) });
const entriesOf = async (store, code = A, after = undefined) => (await store.read(code, after))?.entries;

function closedLater(thing) {
  onTestFinished(() => thing.close());
  return thing;
}

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "fairdraw-store-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Each makes an empty place, and gives a way to open a store there. */
const PLACES = {
  async files() {
    const folder = newFolder();
    return async () => closedLater(await openFileStore(folder));
  },
  async Redis() {
    const { url } = closedLater(await startRedis());
    return async () => closedLater(await openRedisStore(url));
  },
};

for (const [name, newPlace] of Object.entries(PLACES)) {
  describe.runIf(name === "files" || hasRedis)(`a store in ${name}`, () => {
    const newStore = async () => (await newPlace())();

    test("keeps entries in order, gives those after a cursor, and has them when opened again", async () => {
      const open = await newPlace();
      const store = await open();
      await store.open(A, '"Łódź\u2028"', LIFE, 1);
      const { cursor } = await store.read(A);
      const numbers = Array.from({ length: 50 }, (_, index) => `${index}`);
      await Promise.all(numbers.map((entry) => store.append(A, entry, LIFE)));
      await store.putFile(A, "plan", fileOf('"é"'), LIFE, 100);
      expect(await entriesOf(store, A, cursor)).toEqual(numbers);
      expect(await entriesOf(store, A, (await store.read(A)).cursor)).toEqual([]);
      await store.close();
      const again = await open();
      expect(await entriesOf(again)).toEqual(['"Łódź\u2028"', ...numbers]);
      expect(await again.digests(A)).toEqual({ plan: fileOf('"é"').digest });
      expect([await again.getFile(A, "plan"), await again.getFile(A, "pictures")]).toEqual([fileOf('"é"'), null]);
    });

    test("opens a room once, up to a number of rooms, and writes to no other", async () => {
      const store = await newStore();
      const opened = await Promise.all([A, A, B].map((code, index) => store.open(code, `${index}`, LIFE, 1)));
      expect(opened).toEqual([true, true, false]);
      await store.append(B, "3", LIFE);
      await store.putFile(B, "plan", fileOf("4"), LIFE, 100);
      expect([await entriesOf(store), await store.read(B), await store.digests(B)]).toEqual([["0"], null, {}]);
    });

    test("shortens a log only if nothing has been added, and then gives it whole", async () => {
      const store = await newStore();
      await store.open(A, "1", LIFE, 1);
      const early = (await store.read(A)).cursor;
      await store.append(A, "2", LIFE);
      await store.shorten(A, "0", early);
      const { entries, cursor } = await store.read(A);
      expect(entries).toEqual(["1", "2"]);
      await store.shorten(A, "12", cursor);
      await store.append(A, "3", LIFE);
      await store.shorten(A, "0", cursor);
      expect(await entriesOf(store, A, cursor)).toEqual(["12", "3"]);
    });

    test("bounds the files of all rooms together, counting one that is replaced only once", async () => {
      const store = await newStore();
      for (const code of [A, B]) await store.open(code, "0", LIFE, 2);
      const put = (code, text) => store.putFile(code, "pictures", fileOf(text), LIFE, 10);
      expect(await Promise.all([put(A, "123456"), put(B, "12345"), put(B, "1234"), put(A, "654321")])).toEqual([
        true,
        false,
        true,
        true,
      ]);
    });

    test("forgets a room whose life is over, with its files and its place", async () => {
      const store = await newStore();
      await store.open(A, "1", LIFE, 1);
      await store.putFile(A, "plan", fileOf("12345"), LIFE, 5);
      await store.append(A, "2", 1);
      await expect.poll(() => store.read(A)).toBe(null);
      expect(await store.open(B, "1", LIFE, 1)).toBe(true);
      expect(await store.putFile(B, "plan", fileOf("12345"), LIFE, 5)).toBe(true);
      await store.open(A, "3", LIFE, 2);
      expect([await entriesOf(store), await store.digests(A)]).toEqual([["3"], {}]);
    });

    test("remembers a host for a while", async () => {
      const store = await newStore();
      await store.open(A, "1", LIFE, 1);
      await store.noteHost(A, LIFE);
      expect(await store.hasHost(A)).toBe(true);
      await store.noteHost(A, 1);
      await expect.poll(() => store.hasHost(A)).toBe(false);
    });
  });
}

describe("files", () => {
  test.each(['1999999999999 {"kind":"cl', "\0\0\0\0\n", "1999999999999 12"])(
    "a log that ends in %j goes on",
    async (torn) => {
      const folder = newFolder();
      await closedLater(await openFileStore(folder)).open(A, "1", LIFE, 1);
      appendFileSync(join(folder, `${A}.log`), torn);
      for (const name of [`${A}.log.tmp`, `${B}.log`, `${B}.plan`, "notes.txt"]) writeFileSync(join(folder, name), "{");
      await closedLater(await openFileStore(folder)).append(A, "2", LIFE);
      expect(await entriesOf(closedLater(await openFileStore(folder)))).toEqual(["1", "2"]);
      expect(readdirSync(folder).sort()).toEqual([`${A}.log`, "notes.txt"]);
    },
  );

  test("a room's life runs from its last change, also while no server runs", async () => {
    const folder = newFolder();
    const clock = vi.spyOn(Date, "now");
    const openAt = async (time) => clock.mockReturnValue(time) && closedLater(await openFileStore(folder));
    await (await openAt(0)).open(A, "1", 10, 1);
    await (await openAt(9)).append(A, "2", 10);
    await (await openAt(18)).putFile(A, "plan", fileOf("3"), 10, 1);
    expect(await entriesOf(await openAt(27))).toEqual(["1", "2"]);
    expect([await (await openAt(28)).read(A), readdirSync(folder)]).toEqual([null, []]);
  });

  test("a room whose folder was deleted is missing, and can be opened again", async () => {
    const folder = newFolder();
    const store = closedLater(await openFileStore(folder));
    await store.open(A, "1", LIFE, 1);
    rmSync(folder, { recursive: true });
    await store.append(A, "2", LIFE);
    expect(await store.read(A)).toBe(null);
    await store.open(A, "3", LIFE, 1);
    expect(await entriesOf(store)).toEqual(["3"]);
  });
});

describe.runIf(hasRedis)("Redis", () => {
  test("a log that lost its end in a restart is read whole, though it has grown again", async () => {
    const redis = closedLater(await startRedis());
    const store = closedLater(await openRedisStore(redis.url));
    await store.open(A, "1", LIFE, 1);
    const backup = newFolder();
    cpSync(redis.dir, backup, { recursive: true });
    await store.append(A, "2", LIFE);
    const { cursor } = await store.read(A);
    const news = [];
    store.watch((code) => news.push(code));
    await redis.kill();
    await expect(store.read(A)).rejects.toThrow();
    cpSync(backup, redis.dir, { recursive: true });
    await redis.start();
    await expect.poll(() => news).toEqual([undefined]);
    await closedLater(await openRedisStore(redis.url)).append(A, "3", LIFE);
    expect(await entriesOf(store, A, cursor)).toEqual(["1", "3"]);
    expect(news).toEqual([undefined, A]);
  });

  test("one that falls silent is given up, and used again when it wakes", async () => {
    const redis = closedLater(await startRedis());
    const store = closedLater(await openRedisStore(redis.url));
    await store.open(A, "1", LIFE, 1);
    redis.signal("SIGSTOP");
    vi.useFakeTimers({ toFake: ["setTimeout"] });
    const reading = store.read(A);
    vi.advanceTimersToNextTimer().useRealTimers();
    await expect(reading).rejects.toThrow("No answer came in 5 seconds");
    redis.signal("SIGCONT");
    await expect.poll(() => entriesOf(store)).toEqual(["1"]);
  });

  test("a password is taken from the URL, and a wrong or missing one is an error", async () => {
    const { url } = closedLater(await startRedis({ requirepass: "right" }));
    await expect(openRedisStore(url)).rejects.toThrow("NOAUTH");
    await expect(openRedisStore(url.replace("//", "//:wrong@"))).rejects.toThrow("WRONGPASS");
    expect(await closedLater(await openRedisStore(url.replace("//", "//:right@"))).read(A)).toBe(null);
  });
});
