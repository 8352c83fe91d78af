import { createHash, timingSafeEqual } from "node:crypto";
import { unescape as percentDecode } from "node:querystring";
import { type Publication, publicationSchema, type Receipt, type RoomFile } from "@fairdraw/core/live";
import { formatCount } from "@fairdraw/core/words";
import { send } from "../http/answer.ts";
import { checkForm, parseJson, readBytes } from "../http/body.ts";
import { Refusal } from "../http/refusal.ts";
import { isFromHere } from "../http/sender.ts";
import { Room, type Snapshot } from "../rooms/room.ts";
import { type Arrival, roomOf, type Visit } from "./visit.ts";

const sha256 = (content: string | Buffer): Buffer => createHash("sha256").update(content).digest();

/** @throws {@link Refusal} if the server has a host key, and the request does not give it or is one try too many. */
export function checkHostKey({ request, address, hostKey, throttle, limits }: Arrival): void {
  if (hostKey === undefined) return;
  throttle.count(`host key ${address}`, limits.keyTriesAMinute, "tries of the host key");
  const given = percentDecode(String(request.headers["x-host-key"] ?? ""));
  if (timingSafeEqual(sha256(given), sha256(hostKey))) return;
  throw new Refusal("host-key-needed", "This server opens a room only for those who give its host key.");
}

function keyHashOf({ bearer }: Visit): string {
  if (bearer) return bearer;
  throw new Refusal("wrong-key", "Send the room's key, of 16 to 200 characters, as Authorization: Bearer KEY.");
}

/** The room, if the request has its key and, where it names a term, has not been shut out. */
function hostedRoom(visit: Visit, term?: number): Room {
  const keyHash = keyHashOf(visit);
  const room = roomOf(visit);
  if (keyHash !== room.keyHash) throw new Refusal("wrong-key", "That is not the key of this room.");
  if (term !== undefined && term < room.term) {
    throw new Refusal("taken-over", "Another host has taken this room over.", { term: room.term });
  }
  return room;
}

/** Refuses what it can before a long body is read. */
function admit(visit: Visit): void {
  hostedRoom(visit);
  visit.throttle.count(visit.replica.code, visit.limits.hostRequestsAMinute, "requests from a host");
}

function noteHost({ store, replica, limits }: Visit): Promise<void> {
  return store.noteHost(replica.code, limits.awayMs);
}

/** The seats are there from the first moment, or a newcomer could take the number of one that is being restored. */
async function openRoom(visit: Visit, { term, seats }: Publication, snapshot: Snapshot): Promise<void> {
  const { replica, limits } = visit;
  checkHostKey(visit);
  const keyHash = keyHashOf(visit);
  const room = new Room({ keyHash, term, snapshot, seats: [], claims: [] });
  room.apply({ kind: "publish", keyHash, term, seats, verdicts: {} });
  if (await replica.open(room.checkpoint())) return;
  throw new Refusal("too-many-rooms", `This server has as many rooms as it may: ${formatCount(limits.rooms)}.`);
}

/** The snapshot's JSON is made from the body itself, since the schema drops and reorders keys. */
function snapshotIn(body: unknown, { snapshot: { revision, door, game } }: Publication): Snapshot {
  try {
    return { json: JSON.stringify((body as Publication).snapshot), revision, door, game: game.number };
  } catch {
    throw new Refusal("malformed", "The snapshot is nested too deeply.");
  }
}

export async function publish(visit: Visit): Promise<void> {
  const { request, response, replica, store, limits } = visit;
  const keyHash = keyHashOf(visit);
  if (replica.room) admit(visit);
  const body = parseJson(await readBytes(request, limits.publicationBytes));
  const publication = checkForm(body, publicationSchema);
  const { term, isWhole, seats, verdicts } = publication;
  const snapshot = snapshotIn(body, publication);
  if (!replica.room && isWhole) await openRoom(visit, publication, snapshot);

  const before = hostedRoom(visit, term);
  const isNewer = snapshot.revision > before.snapshot.revision;
  if (isNewer || term > before.term || seats.length > 0 || Object.keys(verdicts).length > 0) {
    await replica.record({ kind: "publish", keyHash, term, snapshot: isNewer ? snapshot : undefined, seats, verdicts });
  }
  const room = hostedRoom(visit, term);
  const [files] = await Promise.all([store.digests(replica.code), noteHost(visit)]);
  const addresses = isFromHere(request) ? visit.addresses() : [];
  send(response, { revision: room.snapshot.revision, seats: room.seats.length, files, addresses } satisfies Receipt);
}

export async function uploadFile(visit: Visit, name: RoomFile): Promise<void> {
  const { request, response, replica, store, limits } = visit;
  admit(visit);
  const bytes = await readBytes(request, limits.fileBytes);
  parseJson(bytes);
  await replica.sync();
  hostedRoom(visit);
  const file = { digest: sha256(bytes).toString("hex"), bytes };
  if (!(await store.putFile(replica.code, name, file, limits.lifeMs, limits.storedBytes))) {
    const most = formatCount(limits.storedBytes);
    throw new Refusal(
      "too-large",
      `This server has no space for the ${name}: its rooms may store ${most} bytes in all.`,
    );
  }
  await noteHost(visit);
  send(response, {});
}

function countIn({ query }: Visit, name: string): number {
  const text = query.get(name) ?? "";
  if (/^\d{1,16}$/.test(text)) return Number(text);
  throw new Refusal("malformed", `The request's ${name} is missing or is not a whole number.`);
}

/** Waits until something is so, the time is up, the host hangs up or the relay closes. */
function hold({ request, replica, limits, closing }: Visit, isOver: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(finish, limits.holdMs);
    function check(): void {
      if (isOver() || request.destroyed || closing.aborted) finish();
    }
    function finish(): void {
      clearTimeout(timer);
      replica.watchers.delete(check);
      closing.removeEventListener("abort", finish);
      resolve();
    }
    replica.watchers.add(check);
    closing.addEventListener("abort", finish);
    request.once("close", finish);
    check();
  });
}

export async function showInbox(visit: Visit): Promise<void> {
  admit(visit);
  const [term, seatsKnown] = [countIn(visit, "term"), countIn(visit, "seats")];
  hostedRoom(visit, term);
  await noteHost(visit);
  await hold(visit, () => {
    const { room } = visit.replica;
    if (!room || room.term > term) return true;
    const { seats, claims } = room.inbox(seatsKnown);
    return seats.length + claims.length > 0;
  });
  send(visit.response, hostedRoom(visit, term).inbox(seatsKnown));
}
