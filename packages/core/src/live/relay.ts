import { InputError, pageOn } from "../base/index.ts";
import type { Clock } from "../bingo/caller/index.ts";
import { printable } from "../words/index.ts";
import { LIVE_API, RELAY_ERRORS, type RelayRefusal } from "./protocol.ts";

/** What hosts and phones need from outside to reach a relay. */
export interface Network {
  fetch: (url: string, init: RequestInit) => Promise<Response>;
  clock: Clock;
}

/** One request to a relay. */
interface Call {
  method?: "POST" | "PUT";
  /** JSON text. */
  body?: string;
  /** A seat's token, or a room's key. */
  bearer?: string;
  /** The server's own key, which opens rooms. */
  hostKey?: string;
  /** How long to wait for the whole answer. */
  seconds?: number;
  /** Calls it off. */
  signal?: AbortSignal;
}

/** A request that a relay refused, or that reached none. */
export class RelayError extends InputError {
  readonly reason: RelayRefusal["error"] | "unreachable";
  /** The room's term, if another host has taken it over. */
  readonly term: number;

  constructor(site: string, refusal?: Partial<RelayRefusal>) {
    const reason = refusal?.error && Object.hasOwn(RELAY_ERRORS, refusal.error) ? refusal.error : "unreachable";
    super({ code: "relay-says", reason, site, message: printable(String(refusal?.message)).slice(0, 300) });
    this.reason = reason;
    this.term = Number(refusal?.term) || 0;
  }

  /** Whether the same request may yet succeed. */
  get isPassing(): boolean {
    return ["unreachable", "store-unavailable", "too-often"].includes(this.reason);
  }
}

/** The relay of one site. */
export class Relay {
  readonly site: string;
  readonly network: Network;

  /** @param site With a slash at its end. */
  constructor(site: string, network: Network) {
    this.site = site;
    this.network = network;
  }

  /** The address of a route, such as `/rooms/CODE`. */
  urlOf(path: string): string {
    return pageOn(this.site, LIVE_API) + path;
  }

  /**
   * The text of a route's answer.
   * @throws {@link RelayError}
   */
  async text(path: string, { method, body, bearer, hostKey, seconds = 10, signal }: Call = {}): Promise<string> {
    const request = new AbortController();
    const abort = (): void => request.abort();
    const cancel = this.network.clock.after(1000 * seconds, abort);
    signal?.addEventListener("abort", abort);
    let refusal: Partial<RelayRefusal> | undefined;
    try {
      const response = await this.network.fetch(this.urlOf(path), {
        method,
        body,
        headers: {
          ...(hostKey && { "X-Host-Key": encodeURIComponent(hostKey) }),
          ...(body && { "Content-Type": "application/json" }),
          ...(bearer && { Authorization: `Bearer ${bearer}` }),
        },
        signal: request.signal,
      });
      const text = await response.text();
      if (response.ok) return text;
      refusal = JSON.parse(text);
    } catch {
      // No answer, or a proxy's page in place of one.
    } finally {
      cancel();
      signal?.removeEventListener("abort", abort);
    }
    throw new RelayError(this.site, refusal);
  }

  /**
   * A route's answer, which a hall's sign-in page may have replaced.
   * @throws {@link RelayError}
   */
  async json<Answer>(path: string, schema: { parse: (value: unknown) => Answer }, call?: Call): Promise<Answer> {
    const text = await this.text(path, call);
    try {
      return schema.parse(JSON.parse(text));
    } catch {
      throw new RelayError(this.site);
    }
  }

  /** Resolves after a time, or at once when the signal is given. */
  wait(milliseconds: number, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const done = (): void => {
        cancel();
        signal.removeEventListener("abort", done);
        resolve();
      };
      const cancel = this.network.clock.after(signal.aborted ? 0 : milliseconds, done);
      signal.addEventListener("abort", done);
    });
  }
}

/** The refusal in what was thrown. Anything else is a fault, and is thrown on. */
export function refusalIn(error: unknown): RelayError {
  if (error instanceof RelayError) return error;
  throw error;
}
