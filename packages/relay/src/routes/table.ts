import { ROOM_FILES } from "@fairdraw/core/live";
import { publish, showInbox, uploadFile } from "./host.ts";
import { claim, join, showFile, showSnapshot, streamSnapshots } from "./player.ts";
import type { Visit } from "./visit.ts";

type Route = (visit: Visit) => void | Promise<void>;

/** By the method and what follows `rooms/CODE`. */
export const PLAYER_ROUTES: Map<string, Route> = new Map([
  ["GET ", showSnapshot],
  ["GET /events", streamSnapshots],
  ["POST /seats", join],
  ["POST /claims", claim],
  ...ROOM_FILES.map((name): [string, Route] => [`GET /files/${name}`, (visit) => showFile(visit, name)]),
]);

/** Like {@link PLAYER_ROUTES}. */
export const HOST_ROUTES: Map<string, Route> = new Map([
  ["PUT ", publish],
  ["GET /inbox", showInbox],
  ...ROOM_FILES.map((name): [string, Route] => [`PUT /files/${name}`, (visit) => uploadFile(visit, name)]),
]);
