import { setMaxListeners } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { unescape as percentDecode } from "node:querystring";
import { InputError } from "@fairdraw/core/base";
import { LIVE_API, parseRoomCode, type RelayInfo } from "@fairdraw/core/live";
import { refuse, send } from "./http/answer.ts";
import { Refusal } from "./http/refusal.ts";
import { addressOf, bearerOf } from "./http/sender.ts";
import { type Limits, USUAL_LIMITS } from "./rooms/limits.ts";
import { Replicas } from "./rooms/replicas.ts";
import { checkHostKey } from "./routes/host.ts";
import { HOST_ROUTES, PLAYER_ROUTES } from "./routes/table.ts";
import { Throttle } from "./routes/throttle.ts";
import type { Store } from "./stores/store.ts";

export interface RelayOptions {
  /** It is closed with the relay. */
  store: Store;
  limits?: Partial<Limits>;
  /** If there is one, only those who give it can open a room. */
  hostKey?: string;
  /** How many proxies stand in front and add to `X-Forwarded-For`. */
  proxies?: number;
  /** The site's sub-path, such as `/games`, if requests arrive with it. */
  basePath?: string;
  /** Where other devices find the site. Only a host on this computer is told. */
  addresses?: () => string[];
  /** Told why a request got a 503. */
  onFailure?: (error: unknown) => void;
}

export interface Relay {
  /** Answers a request if its path is under `api/live`, and says whether it is. */
  handle(request: IncomingMessage, response: ServerResponse): boolean;
  /** Ends streams and held requests, and closes the store. */
  close(): Promise<void>;
}

/** Makes the server's side of live rooms, for a `node:http` server to mount. */
export function createRelay(options: RelayOptions): Relay {
  const { store, hostKey, proxies = 0, basePath = "", addresses = () => [], onFailure } = options;
  const limits = { ...USUAL_LIMITS, ...options.limits };
  const top = `${basePath}/${LIVE_API}`;
  const replicas = new Replicas(store, limits);
  const throttle = new Throttle(limits);
  const closer = new AbortController();
  setMaxListeners(0, closer.signal);
  const setting = { store, limits, throttle, hostKey, addresses, closing: closer.signal };
  const info: RelayInfo = hostKey === undefined ? { version: 1 } : { version: 1, needsKey: true };

  async function answer(
    request: IncomingMessage,
    response: ServerResponse,
    path: string,
    search: string,
  ): Promise<void> {
    if (closer.signal.aborted) throw new Refusal("store-unavailable", "The server is stopping.");
    const method = request.method === "HEAD" ? "GET" : request.method;
    const address = addressOf(request, proxies);
    const arrival = { ...setting, request, address };
    if (method === "GET" && path === "") {
      if ("x-host-key" in request.headers) checkHostKey(arrival);
      return send(response, info);
    }
    const [, code, rest] = /^\/rooms\/([^/]+)(.*)$/.exec(path) ?? [];
    const playerRoute = PLAYER_ROUTES.get(`${method} ${rest}`);
    const route = playerRoute ?? HOST_ROUTES.get(`${method} ${rest}`);
    if (!route) throw new Refusal("no-such-route", "The relay has no such route.");

    const bearer = bearerOf(request);
    await replicas.use(parseRoomCode(percentDecode(code)), async (replica) => {
      const { room } = replica;
      const isMember = Boolean(room && bearer && (room.keyHash === bearer || room.seatWith(bearer)));
      // A host must always learn that its room is gone, in order to publish it again.
      if ((await throttle.slowGuess(address, replica, isMember)) && playerRoute) {
        throw throttle.tooOften("There is no such room, and too many wrong codes have come from your network.");
      }
      await route({ ...arrival, response, query: new URLSearchParams(search), replica, bearer });
      if (!room && replica.room) throttle.forgive(address, replica);
    });
  }

  function refusalFor(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    if (error instanceof InputError) return new Refusal("malformed", error.message);
    onFailure?.(error);
    return new Refusal("store-unavailable", "The server cannot reach its store just now. Try again.");
  }

  return {
    handle(request, response) {
      const [, path, search] = /^([^?]*?)\/?(\?.*)?$/s.exec(request.url ?? "") as RegExpExecArray;
      if (path !== top && !path.startsWith(`${top}/`)) return false;
      response.setHeader("Cache-Control", "no-store");
      answer(request, response, path.slice(top.length), search).catch((error) => {
        const refusal = refusalFor(error);
        if (response.headersSent) response.destroy();
        else refuse(response, refusal);
      });
      return true;
    },
    async close() {
      closer.abort();
      replicas.close();
      await store.close();
    },
  };
}
