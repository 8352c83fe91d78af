import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { range } from "@fairdraw/core/base";
import { type Door, hashOf, type Publication, type Seat } from "@fairdraw/core/live";

const PHONES_IN_A_ROOM = 2_000;
const WARM_CALLS = 5;
const TIMED_CALLS = 10;
const CONNECTING_AT_ONCE = 250;
const PAUSE_MS = 20;
const SNAPSHOT_BYTES = 2_000;

const DOOR: Door = {
  locked: false,
  seats: PHONES_IN_A_ROOM,
  from: 1,
  each: 1,
  set: "BENCH",
  balls: 75,
  bookPages: null,
};
const SEATS: Seat[] = range(1, PHONES_IN_A_ROOM).map((number) => ({
  number,
  name: `Player ${number}`,
  hash: hashOf(`${number}`),
}));

/** Makes a server print its peak memory and end, once its input is closed. */
const PROBE =
  'process.stdin.resume().on("end", () => { console.log(process.resourceUsage().maxRSS); process.exit(); })';

/** What one server's turn gives. */
export interface Hearing {
  /** The 99th percentile of the time from a call's sending to a phone's having all of it. */
  ms: number;
  megabytes: number;
}

async function publish(room: string, revision: number): Promise<void> {
  const snapshot = { revision, calls: range(1, revision), door: DOOR, game: { number: 1 }, rest: "" };
  snapshot.rest = "x".repeat(SNAPSHOT_BYTES - JSON.stringify(snapshot).length);
  const publication: Publication = {
    term: 1,
    isWhole: revision === 1,
    snapshot,
    seats: revision === 1 ? SEATS : [],
    verdicts: {},
  };
  const headers = { Authorization: "Bearer the-key-of-the-benchmark" };
  const response = await fetch(room, { method: "PUT", headers, body: JSON.stringify(publication) });
  const answer = await response.text();
  if (!response.ok) throw new Error(`A call was refused: ${answer}`);
}

/** Bare sockets, which do as little as they can, so that it is the server that is timed. */
class Phones {
  readonly #sockets: Socket[] = [];
  readonly #buffer = Buffer.alloc(2 ** 16);
  #times: number[] = [];
  #onHeard = (): void => {};

  async add(room: string, count: number): Promise<void> {
    const { port, pathname } = new URL(room);
    const callback = (size: number): boolean => {
      // Only a snapshot ends like this, and not a heartbeat.
      if (!this.#buffer.subarray(0, size).includes('"}\n\n')) return true;
      this.#times.push(performance.now());
      this.#onHeard();
      return true;
    };
    for (let added = 0; added < count; added++) {
      const socket = connect({ host: "127.0.0.1", port: Number(port), onread: { buffer: this.#buffer, callback } });
      socket.write(`GET ${pathname}/events HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n`);
      this.#sockets.push(socket);
    }
    await this.hear(count);
  }

  /** The moments at which the next snapshots arrive. */
  hear(count: number = this.#sockets.length): Promise<number[]> {
    this.#times = [];
    return new Promise((resolve) => {
      this.#onHeard = () => {
        if (this.#times.length === count) resolve(this.#times);
      };
    });
  }

  hangUp(): void {
    for (const socket of this.#sockets) socket.resetAndDestroy();
  }
}

/** Starts a server that prints its address, fills some rooms with phones, and calls in all of them at once. */
export async function callTo(rooms: number, args: readonly string[], env: NodeJS.ProcessEnv): Promise<Hearing> {
  const probe = `data:text/javascript,${encodeURIComponent(PROBE)}`;
  const server = spawn(process.execPath, ["--import", probe, ...args], { env, stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
  const site = /http:\S+/.exec((await lines.next()).value)?.[0];
  if (!site) throw new Error(`node ${args.join(" ")} did not start.`);
  const urls = range(1, rooms).map((number) => `${site}api/live/rooms/BENCH${number}`);
  const phones = new Phones();
  for (const url of urls) {
    await publish(url, 1);
    for (let count = 0; count < PHONES_IN_A_ROOM; count += CONNECTING_AT_ONCE)
      await phones.add(url, CONNECTING_AT_ONCE);
  }

  const delays: number[] = [];
  for (const call of range(1, WARM_CALLS + TIMED_CALLS)) {
    await setTimeout(PAUSE_MS);
    const start = performance.now();
    const [times] = await Promise.all([phones.hear(), ...urls.map((url) => publish(url, call + 1))]);
    if (call > WARM_CALLS) delays.push(...times.map((time) => time - start));
  }
  phones.hangUp();
  server.stdin.end();
  const [{ value: kibibytes }] = await Promise.all([lines.next(), once(server, "close")]);
  return {
    ms: delays.sort((a, b) => a - b)[Math.ceil(0.99 * delays.length) - 1],
    megabytes: (Number(kibibytes) * 1024) / 1e6,
  };
}
