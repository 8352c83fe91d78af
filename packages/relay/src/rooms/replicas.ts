import type { Store } from "../stores/store.ts";
import type { Limits } from "./limits.ts";
import { Replica } from "./replica.ts";

const IDLE_MS = 10 * 60_000;

interface Held {
  replica: Replica;
  requests: number;
  usedAt: number;
}

const isInUse = ({ replica, requests }: Held): boolean => requests > 0 || replica.audience.size > 0;

/** The rooms that this server is asked about. It keeps them up to date while anyone listens, and forgets idle ones. */
export class Replicas {
  readonly #held = new Map<string, Held>();
  readonly #store: Store;
  readonly #limits: Limits;
  readonly #heart: NodeJS.Timeout;

  constructor(store: Store, limits: Limits) {
    this.#store = store;
    this.#limits = limits;
    this.#heart = setInterval(() => this.#beat(), limits.heartbeatMs).unref();
    store.watch((code) => {
      for (const each of code ? [code] : this.#held.keys()) this.#catchUp(each);
    });
  }

  /** Does a job with an up-to-date replica, whether or not its room exists. */
  async use(code: string, job: (replica: Replica) => Promise<void>): Promise<void> {
    const held = this.#held.get(code) ?? {
      replica: new Replica(code, this.#store, this.#limits),
      requests: 0,
      usedAt: 0,
    };
    this.#held.set(code, held);
    held.requests++;
    try {
      await held.replica.sync();
      await job(held.replica);
    } finally {
      held.requests--;
      held.usedAt = Date.now();
      if (!held.replica.room && !isInUse(held)) this.#held.delete(code);
    }
  }

  close(): void {
    clearInterval(this.#heart);
    for (const { replica } of this.#held.values()) replica.audience.dismiss();
  }

  #catchUp(code: string): void {
    const held = this.#held.get(code);
    // If the store fails now, the next heartbeat tries again.
    if (held && isInUse(held)) held.replica.sync().catch(() => {});
  }

  #beat(): void {
    for (const [code, held] of this.#held) {
      if (isInUse(held)) {
        this.#catchUp(code);
        // No host can reach a room whose store is down.
        const hasHost = this.#store.hasHost(code).catch(() => false);
        void hasHost.then((isHere) => held.replica.audience.beat(isHere));
      } else if (Date.now() - held.usedAt > IDLE_MS) this.#held.delete(code);
    }
  }
}
