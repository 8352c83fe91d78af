import { type EveningSettings, type RoomBlock, withShareAmounts } from "../bingo/evening/index.ts";
import { type Publication, type Receipt, ROOM_FILES, type RoomFile, receiptSchema, type Seat } from "./protocol.ts";
import { type Relay, refusalIn } from "./relay.ts";
import { picturesFile, planFile, type Upload } from "./room-files.ts";
import type { RoomSnapshot } from "./snapshot.ts";

/** What lets a host publish to a room. */
export interface RoomKeys {
  code: string;
  key: string;
  /** The server's own, if it asks for one. */
  hostKey?: string;
}

/** What the relay should hold. */
export interface Wanted {
  content: Omit<RoomSnapshot, "revision" | "files">;
  settings: EveningSettings;
  seats: RoomBlock["seats"];
}

const SECONDS_FOR_A_FILE = 60;

/** Brings a relay up to date with a host, sending only what it lacks. One request goes at a time. */
export class Publisher {
  /** Each host that takes a room up has a higher one. */
  term: number;
  /** The latest answer; `null` until there is one, and whenever the relay may have lost the room. */
  receipt: Receipt | null = null;
  /** The first revision that told the room that this game's seats had closed. */
  seatsClosedAt = 0;
  /** By the claims' keys, until they have been sent. */
  readonly verdicts: Map<string, string> = new Map();
  readonly #relay: Relay;
  readonly #keys: RoomKeys;
  #hasPublished = false;
  #snapshot: RoomSnapshot | null = null;
  #seats: RoomBlock["seats"] = [];
  #files: { games: string; uploads: Partial<Record<RoomFile, Upload>> } | undefined;

  constructor(relay: Relay, keys: RoomKeys) {
    this.#relay = relay;
    this.#keys = keys;
    this.term = relay.network.clock.now();
  }

  /** @throws `RelayError` */
  async publish(wanted: Wanted): Promise<Receipt> {
    try {
      return await this.#send(wanted);
    } catch (error) {
      const { reason, term } = refusalIn(error);
      // The host before this one may have had a faster clock.
      if (reason === "taken-over" && !this.#hasPublished) this.term = term + 1;
      else if (reason === "no-such-room" && this.receipt) this.receipt = null;
      else throw error;
      return this.#send(wanted);
    }
  }

  async #send(wanted: Wanted): Promise<Receipt> {
    const { code, key, hostKey } = this.#keys;
    const uploads = this.#uploadsFor(wanted.settings);
    const snapshot = this.#snapshotOf(wanted, uploads);
    const [isWhole, verdicts] = [this.receipt === null, [...this.verdicts]];
    const seats: Seat[] = wanted.seats.flatMap((seat, place) =>
      isWhole || seat !== this.#seats[place] ? { number: place + 1, ...seat } : [],
    );
    let { receipt } = this;
    if (receipt?.revision !== snapshot.revision || seats.length > 0 || verdicts.length > 0) {
      const publication: Publication = {
        term: this.term,
        isWhole,
        snapshot,
        seats,
        verdicts: Object.fromEntries(verdicts),
      };
      receipt = await this.#relay.json(`/rooms/${code}`, receiptSchema, {
        method: "PUT",
        body: JSON.stringify(publication),
        bearer: key,
        hostKey,
      });
      [this.receipt, this.#hasPublished, this.#seats] = [receipt, true, wanted.seats];
      for (const [claim] of verdicts) this.verdicts.delete(claim);
    }
    for (const name of ROOM_FILES) {
      const file = uploads[name];
      if (!file || receipt.files[name] === file.hash) continue;
      await this.#relay.text(`/rooms/${code}/files/${name}`, {
        method: "PUT",
        body: file.text,
        bearer: key,
        seconds: SECONDS_FOR_A_FILE,
      });
      receipt.files[name] = file.hash;
    }
    // The store has lost its latest seats, or holds a snapshot from a host with a faster clock.
    const hasLostSeats = receipt.seats < wanted.seats.length && !isWhole;
    if (hasLostSeats) this.receipt = null;
    if (receipt.revision > snapshot.revision) this.#snapshot = { ...snapshot, revision: receipt.revision + 1 };
    return hasLostSeats || receipt.revision > snapshot.revision ? this.#send(wanted) : receipt;
  }

  /** Revisions follow the clock, so that they still rise after the host or the store has started again. */
  #snapshotOf({ content }: Wanted, { plan, pictures }: Partial<Record<RoomFile, Upload>>): RoomSnapshot {
    const last = this.#snapshot;
    const next = { revision: last?.revision ?? 0, ...content, files: { plan: plan?.hash, pictures: pictures?.hash } };
    if (last && JSON.stringify(next) === JSON.stringify(last)) return last;
    next.revision = Math.max(next.revision + 1, this.#relay.network.clock.now());
    if (last?.seatsOpen && !next.seatsOpen) this.seatsClosedAt = next.revision;
    this.#snapshot = next;
    return next;
  }

  /** Once an evening has started, only its games can change. */
  #uploadsFor(settings: EveningSettings): Partial<Record<RoomFile, Upload>> {
    const plan = { ...settings, games: withShareAmounts(settings.games) };
    const games = JSON.stringify(plan.games);
    if (this.#files?.games === games) return this.#files.uploads;
    const pictures = this.#files ? this.#files.uploads.pictures : picturesFile(settings);
    this.#files = { games, uploads: { plan: planFile(plan), pictures } };
    return this.#files.uploads;
  }
}
