import {
  cardsOfSeat,
  claimSchema,
  hashOf,
  joinSchema,
  ownCard,
  parsePlayerName,
  type RoomFile,
  type Ticket,
  tokenOf,
} from "@fairdraw/core/live";
import { formatCount } from "@fairdraw/core/words";
import { send, sendJson } from "../http/answer.ts";
import { readForm } from "../http/body.ts";
import { Refusal } from "../http/refusal.ts";
import type { TakenSeat } from "../rooms/room.ts";
import { roomOf, type Visit } from "./visit.ts";

const removed = (): Refusal => new Refusal("removed", "The host has removed you from this room.");

export function showSnapshot(visit: Visit): void {
  sendJson(visit.response, roomOf(visit).snapshot.json);
}

export function streamSnapshots(visit: Visit): void {
  const { request, response, replica, limits } = visit;
  roomOf(visit);
  if (replica.audience.size >= limits.streams) {
    throw new Refusal("too-often", `A room has at most ${formatCount(limits.streams)} listeners on one server.`);
  }
  response.writeHead(200, { "Content-Type": "text/event-stream", "X-Accel-Buffering": "no" });
  if (request.method === "HEAD") response.end();
  else replica.audience.add(response);
}

export async function showFile(visit: Visit, name: RoomFile): Promise<void> {
  const { request, response, query, replica } = visit;
  roomOf(visit);
  const file = await replica.file(name);
  if (!file) throw new Refusal("no-such-file", `The host has not sent this room's ${name}.`);
  const tag = `"${file.digest}"`;
  response.setHeader("ETag", tag);
  response.setHeader("Cache-Control", query.get("v") === file.digest ? "max-age=31536000, immutable" : "no-cache");
  if (request.headers["if-none-match"]?.includes(tag)) response.writeHead(304).end();
  else sendJson(response, file.bytes);
}

export async function join(visit: Visit): Promise<void> {
  const { request, response, replica, limits } = visit;
  const form = await readForm(request, limits.playerBytes, joinSchema);
  const name = parsePlayerName(form.name);
  const token = tokenOf(replica.code, form.id);
  const hash = hashOf(token);
  // The door may shut before the join has its turn, and open again before the outcome is read.
  while (!roomOf(visit).seatWith(hash) && !roomOf(visit).barrier()) await replica.record({ kind: "join", hash, name });

  const room = roomOf(visit);
  const { door, game } = room.snapshot;
  const seat = room.seatWith(hash);
  if (!seat && door.locked) throw new Refusal("locked", "The host has locked this room.");
  if (!seat) throw new Refusal("full", `This room is full: it has seats for ${formatCount(door.seats)}.`);
  if (seat.removed) throw removed();
  const cards = cardsOfSeat(door, seat.number, game).map(({ number, id }) => ({ number, id }));
  send(response, { token, seat: seat.number, name: seat.name, cards } satisfies Ticket);
}

function seatOf(visit: Visit): TakenSeat {
  const seat = roomOf(visit).seatWith(visit.bearer ?? "");
  if (!seat) throw new Refusal("wrong-token", "No seat in this room has that token. Join the room again.");
  if (seat.removed) throw removed();
  return seat;
}

export async function claim(visit: Visit): Promise<void> {
  const { request, response, replica, limits, throttle } = visit;
  const form = await readForm(request, limits.playerBytes, claimSchema);
  const seat = seatOf(visit).number;
  const key = `${seat}-${form.id}`;
  const room = roomOf(visit);
  if (room.claimWith(key)) throttle.count(`${replica.code}/${key}`, limits.repeatsAMinute, "repeats of a claim");
  else {
    const card = ownCard(room.snapshot.door, seat, form.card);
    if (card === null) throw new Refusal("not-your-card", "That card is not one of yours.");
    throttle.count(`${replica.code}/${seat}`, limits.claimsAMinute, "claims from a seat");
    await replica.record({ kind: "claim", claim: { key, seat, card, seenCall: form.seenCall } });
  }
  const stored = roomOf(visit).claimWith(key);
  if (!stored) throw new Refusal("store-unavailable", "The claim could not be kept. Send it again.");
  send(response, { verdict: stored.verdict ?? "pending" });
}
