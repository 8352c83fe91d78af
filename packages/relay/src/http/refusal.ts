import type { RelayRefusal } from "@fairdraw/core/live";

/** A request that the relay turns down. */
export class Refusal extends Error {
  readonly body: RelayRefusal;
  /** Seconds to wait, for a 429. */
  readonly retryAfter: number;

  constructor(error: RelayRefusal["error"], message: string, more: { term?: number; retryAfter?: number } = {}) {
    super(message);
    this.body = { error, message, term: more.term };
    this.retryAfter = more.retryAfter ?? 60;
  }
}
