import type { IncomingMessage, ServerResponse } from "node:http";
import { Refusal } from "../http/refusal.ts";
import type { Limits } from "../rooms/limits.ts";
import type { Replica } from "../rooms/replica.ts";
import type { Room } from "../rooms/room.ts";
import type { Store } from "../stores/store.ts";
import type { Throttle } from "./throttle.ts";

/** What all the requests to one relay share. */
export interface Setting {
  store: Store;
  limits: Limits;
  throttle: Throttle;
  hostKey?: string;
  addresses: () => string[];
  /** Aborted when the relay closes. */
  closing: AbortSignal;
}

/** One request, and the address that it came from. */
export interface Arrival extends Setting {
  request: IncomingMessage;
  address: string;
}

/** One request about one room. */
export interface Visit extends Arrival {
  response: ServerResponse;
  query: URLSearchParams;
  replica: Replica;
  /** The hash of its key or token. */
  bearer?: string;
}

/** @throws {@link Refusal} if the room does not exist. */
export function roomOf({ replica }: Visit): Room {
  if (replica.room) return replica.room;
  throw new Refusal("no-such-room", `There is no room ${replica.code}. Check the code with your host.`);
}
