import { checkText, checkWholeNumber, InputError } from "../../base/index.ts";
import { type CardRange, mergeRanges } from "../cards/index.ts";
import { type CardRun, rangeOf } from "./card-run.ts";

/** The most players that one live room has. */
export const SEATS_IN_A_ROOM = 2_000;

/** A player who has joined a live room. */
export interface TakenSeat {
  name: string;
  /** Of the token that lets a phone claim for it. */
  hash: string;
  removed?: true;
}

/** A block of cards or books that is set aside for a live room. Seat 1 has the first `each` of them, and so on. */
export interface RoomBlock extends CardRun {
  to: "room";
  code: string;
  each: number;
  seats: TakenSeat[];
  /** How many of the seats are in play. Those after them came late, and wait for the next game. */
  playing: number;
}

/** What the host can do to a seat. A new `hash` hands it to another phone. */
export type SeatChange = Partial<TakenSeat>;

/** The cards or books of a seat. */
export function runOfSeat({ from, each }: Pick<RoomBlock, "from" | "each">, seat: number): CardRun {
  return { from: from + (seat - 1) * each, count: each };
}

/** Whether a seat's cards are in play. */
export function isPlaying({ seats, playing }: RoomBlock, seat: number): boolean {
  return seat >= 1 && seat <= playing && !seats[seat - 1].removed;
}

/** How many players a room has, and how many of them wait for the next game. Those who were removed do not count. */
export function headCount(room?: RoomBlock): { joined: number; late: number } {
  const { seats = [], playing = 0 } = room ?? {};
  const [joined, late] = [seats, seats.slice(playing)].map((some) => some.filter(({ removed }) => !removed).length);
  return { joined, late };
}

/** The cards or books of the seats that are in play. */
export function rangesPlaying(room: RoomBlock): CardRange[] {
  return mergeRanges(
    room.seats.flatMap((_, place) => (isPlaying(room, place + 1) ? [rangeOf(runOfSeat(room, place + 1))] : [])),
  );
}

/**
 * A room with one seat changed.
 * @throws {@link InputError} if it has no such seat.
 */
export function withSeatChanged(room: RoomBlock, seat: number, change: SeatChange): RoomBlock {
  if (room.seats.length === 0) throw new InputError({ code: "nobody-has-joined" }, "seat");
  checkWholeNumber(seat, { name: "The seat", min: 1, max: room.seats.length, field: "seat" });
  if (change.name !== undefined) checkText(change.name, "A name", "name");
  return { ...room, seats: room.seats.with(seat - 1, { ...room.seats[seat - 1], ...change }) };
}
