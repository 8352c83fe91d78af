import { type GameOfChance, type Random, randomFor } from "../random/index.ts";
import { type Fact, say } from "../words/index.ts";
import { checkEntries, type EntryChoice, printedNumber, type RaffleEntry } from "./entries.ts";

/** A ticket as plain data. */
export interface TicketData {
  name: string | null;
  colour: string | null;
  ticket: number;
  /** Present if its number is printed with zeros in front, as `007` is. */
  printed?: string;
}

/** A ticket, for a room's `tell` to word. Without its name it is just a colour and a number. */
export function ticketFact({ name, colour, ticket, printed }: TicketData): Fact {
  const [number, hasName, hasColour] = [printed ?? String(ticket), name !== null, colour !== null];
  return { code: "raffle-ticket", name, colour, number, hasName, hasColour };
}

/** A ticket in English, such as `Blue 007` or `Kitchen (ticket 12)`. */
export function describeTicket(ticket: TicketData): string {
  return say(ticketFact(ticket));
}

/** One ticket in a {@link RaffleDrum}. */
export class RaffleTicket implements TicketData {
  readonly name: string | null;
  readonly colour: string | null;
  readonly ticket: number;
  declare readonly printed?: string;

  /** @internal */
  constructor({ name, colour, digits }: RaffleEntry, ticket: number) {
    this.name = name || null;
    this.colour = colour || null;
    this.ticket = ticket;
    if (digits !== undefined) this.printed = printedNumber(ticket, digits);
  }

  /** Such as `Blue 007` or `Kitchen (ticket 12)`. */
  toString(): string {
    return describeTicket(this);
  }
}

const MOST_LISTED = 1_000;

/**
 * A drum of raffle tickets, mixed when it is made. Its time and memory go by the tickets drawn, however many it holds.
 * @example
 * String(new RaffleDrum(parseTickets("Blue 1-250")).getNextItem()); // such as "Blue 171"
 */
export class RaffleDrum implements GameOfChance<RaffleTicket> {
  /** @internal */
  readonly entries: readonly RaffleEntry[];
  /** How many tickets the entries before each one have, and at last how many all have. */
  readonly #starts: Uint32Array;
  readonly #random: Random;
  /** The places that hold another ticket than their own. The shuffle goes only as far as anyone has looked. */
  readonly #swapped = new Map<number, number>();
  #settled = 0;
  #drawn = 0;

  /** @throws `RangeError` if an entry is wrong, a ticket is there twice, or a limit is passed. */
  constructor(entries: readonly EntryChoice[], random?: Random) {
    this.entries = checkEntries(entries);
    this.#starts = new Uint32Array(this.entries.length + 1);
    for (const [place, { count }] of this.entries.entries()) this.#starts[place + 1] = this.#starts[place] + count;
    this.#random = randomFor("new RaffleDrum(entries, random)", random);
  }

  reset(): void {
    this.#swapped.clear();
    [this.#drawn, this.#settled] = [0, this.#size];
  }

  mixup(): void {
    this.#settled = this.#drawn;
  }

  getNextItem(): RaffleTicket | null {
    const ticket = this.peek();
    if (ticket !== null) this.#swapped.delete(this.#drawn++);
    return ticket;
  }

  peek(): RaffleTicket | null {
    return this.#drawn < this.#size ? this.#ticketAt(this.#drawn) : null;
  }

  numberRemaining(): number {
    return this.#size - this.#drawn;
  }

  /** The remaining tickets, next one first. After the first 1,000 it has only an ellipsis. */
  toString(): string {
    const length = Math.min(this.numberRemaining(), MOST_LISTED);
    const listed = Array.from({ length }, (_, place) => String(this.#ticketAt(this.#drawn + place)));
    return [...listed, ...(length < this.numberRemaining() ? ["…"] : [])].join(", ");
  }

  get #size(): number {
    return this.#starts[this.entries.length];
  }

  #held(place: number): number {
    return this.#swapped.get(place) ?? place;
  }

  #ticketAt(place: number): RaffleTicket {
    for (; this.#settled <= place; this.#settled++) {
      const [front, other] = [this.#settled, this.#settled + this.#random.below(this.#size - this.#settled)];
      const picked = this.#held(other);
      this.#swapped.set(other, this.#held(front)).set(front, picked);
    }
    const index = this.#held(place);
    let [low, high] = [0, this.entries.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >>> 1;
      if (this.#starts[middle] <= index) low = middle;
      else high = middle - 1;
    }
    return new RaffleTicket(this.entries[low], this.entries[low].first + index - this.#starts[low]);
  }
}
