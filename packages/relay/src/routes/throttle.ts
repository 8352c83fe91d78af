import { setTimeout } from "node:timers/promises";
import { formatCount } from "@fairdraw/core/words";
import { Refusal } from "../http/refusal.ts";
import type { Limits } from "../rooms/limits.ts";
import type { Replica } from "../rooms/replica.ts";

const MINUTE_MS = 60_000;

/** Counts what each sender does in a minute. All counts start again together, so none outlives its minute. */
export class Throttle {
  readonly #limits: Limits;
  readonly #counts = new Map<string, number>();
  readonly #wrongCodes = new Map<string, Set<string>>();
  #endsAt = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /**
   * Counts one request.
   * @param what Completes "At most 20 …".
   * @throws {@link Refusal} if there have been too many under this name.
   */
  count(name: string, most: number, what: string): void {
    this.#turnMinute();
    const count = (this.#counts.get(name) ?? 0) + 1;
    if (count > most) throw this.tooOften(`At most ${formatCount(most)} ${what} are taken in a minute.`);
    this.#counts.set(name, count);
  }

  /**
   * Delays an address that has tried too many wrong codes, unless it is known to have this one. A right code is delayed
   * like a wrong one, or the delay would tell them apart. It is never refused, since a whole hall may share the address.
   * @returns Whether the code is one wrong guess too many.
   */
  async slowGuess(address: string, { code, room, visitors }: Replica, isMember: boolean): Promise<boolean> {
    this.#turnMinute();
    const wrong = this.#wrongCodes.get(address) ?? new Set();
    const isKnown = isMember || wrong.has(code) || visitors.has(address);
    const isSlowed = !isKnown && wrong.size >= this.#limits.guessesAMinute;
    if (isSlowed) await setTimeout(this.#limits.guessDelayMs);
    if (room) {
      if (visitors.size < this.#limits.streams) visitors.add(address);
      return false;
    }
    if (!isKnown && !isSlowed) this.#wrongCodes.set(address, wrong.add(code));
    return isSlowed;
  }

  /** The code of a room that an address has just opened was no guess. */
  forgive(address: string, { code, visitors }: Replica): void {
    this.#wrongCodes.get(address)?.delete(code);
    visitors.add(address);
  }

  tooOften(message: string): Refusal {
    return new Refusal("too-often", message, {
      retryAfter: Math.max(1, Math.ceil((this.#endsAt - Date.now()) / 1000)),
    });
  }

  #turnMinute(): void {
    const now = Date.now();
    // The clock may have been set back.
    if (now < this.#endsAt && this.#endsAt <= now + MINUTE_MS) return;
    this.#endsAt = now + MINUTE_MS;
    this.#counts.clear();
    this.#wrongCodes.clear();
  }
}
