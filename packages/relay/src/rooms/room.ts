import type { Door, Inbox, PendingClaim, Seat } from "@fairdraw/core/live";

const CLAIMS_KEPT_OF_A_SEAT = 36;

/** A snapshot as its host sent it, with the parts that the relay reads. */
export interface Snapshot {
  json: string;
  revision: number;
  door: Door;
  game: number;
}

export type TakenSeat = Inbox["seats"][number];

type Claim = PendingClaim & { verdict?: string };

/** The first entry of a room's log: all that there was until then. */
export interface Checkpoint {
  keyHash: string;
  term: number;
  snapshot: Snapshot;
  seats: TakenSeat[];
  claims: Claim[];
}

interface Published {
  kind: "publish";
  keyHash: string;
  term: number;
  snapshot?: Snapshot;
  seats: Seat[];
  verdicts: Record<string, string>;
}

/** A later entry. It is a wish: whether it changes the room depends on the entries before it. */
export type Change = Published | { kind: "join"; hash: string; name: string } | { kind: "claim"; claim: PendingClaim };

/** What follows from a room's log. Every server applies the same entries in the same order, and so they all agree. */
export class Room {
  readonly keyHash: string;
  term: number;
  snapshot: Snapshot;
  readonly seats: TakenSeat[];
  readonly #seatsByHash = new Map<string, TakenSeat>();
  /** In order of arrival. */
  readonly #claims = new Map<string, Claim>();
  readonly #pending = new Set<Claim>();
  readonly #claimsBySeat = new Map<number, Claim[]>();

  constructor({ keyHash, term, snapshot, seats, claims }: Checkpoint) {
    this.keyHash = keyHash;
    this.term = term;
    this.snapshot = snapshot;
    this.seats = seats;
    this.#indexSeats();
    for (const claim of claims) this.#addClaim(claim);
  }

  checkpoint(): Checkpoint {
    const { keyHash, term, snapshot, seats } = this;
    return { keyHash, term, snapshot, seats, claims: [...this.#claims.values()] };
  }

  seatWith(hash: string): TakenSeat | undefined {
    return this.#seatsByHash.get(hash);
  }

  claimWith(key: string): Claim | undefined {
    return this.#claims.get(key);
  }

  /** Why no new seat can be taken, if none can. */
  barrier(): "locked" | "full" | undefined {
    const { locked, seats } = this.snapshot.door;
    if (locked) return "locked";
    return this.seats.length >= seats ? "full" : undefined;
  }

  inbox(seatsKnown: number): Inbox {
    return { seats: this.seats.slice(seatsKnown), claims: [...this.#pending] };
  }

  apply(change: Change): void {
    if (change.kind === "publish") this.#publish(change);
    else if (change.kind === "claim") this.#addClaim(change.claim);
    else if (!this.seatWith(change.hash) && !this.barrier()) {
      const { hash, name } = change;
      const seat = { number: this.seats.length + 1, name, hash, revision: this.snapshot.revision };
      this.seats.push(seat);
      this.#seatsByHash.set(hash, seat);
    }
  }

  #publish({ keyHash, term, snapshot, seats, verdicts }: Published): void {
    if (keyHash !== this.keyHash || term < this.term) return;
    this.term = term;
    if (snapshot && snapshot.revision > this.snapshot.revision) this.snapshot = snapshot;
    for (const seat of seats.toSorted((one, other) => one.number - other.number)) {
      if (seat.number > this.seats.length + 1) break;
      const { revision } = this.seats[seat.number - 1] ?? this.snapshot;
      this.seats[seat.number - 1] = { ...seat, revision };
    }
    if (seats.length > 0) this.#indexSeats();
    for (const [key, verdict] of Object.entries(verdicts)) {
      const claim = this.#claims.get(key);
      if (!claim) continue;
      claim.verdict = verdict;
      this.#pending.delete(claim);
    }
  }

  /** If two seats have one token, it opens the first that is not removed. */
  #indexSeats(): void {
    this.#seatsByHash.clear();
    for (const seat of this.seats) {
      const earlier = this.seatWith(seat.hash);
      if (!earlier || earlier.removed) this.#seatsByHash.set(seat.hash, seat);
    }
  }

  #addClaim(claim: Claim): void {
    if (this.#claims.has(claim.key)) return;
    this.#claims.set(claim.key, claim);
    if (claim.verdict === undefined) this.#pending.add(claim);
    const ofSeat = [...(this.#claimsBySeat.get(claim.seat) ?? []), claim];
    for (const old of ofSeat.splice(0, ofSeat.length - CLAIMS_KEPT_OF_A_SEAT)) {
      this.#claims.delete(old.key);
      this.#pending.delete(old);
    }
    this.#claimsBySeat.set(claim.seat, ofSeat);
  }
}
