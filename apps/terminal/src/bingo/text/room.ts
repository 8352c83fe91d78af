import { isOwnMachine } from "@fairdraw/core/base";
import { areSeatsOpen, type CallerSnapshot } from "@fairdraw/core/bingo/caller";
import { formatCardRanges } from "@fairdraw/core/bingo/cards";
import {
  headCount,
  isPlaying,
  latestRoom,
  type RoomBlock,
  runOfSeat,
  type Stock,
  unitOf,
} from "@fairdraw/core/bingo/evening";
import { countOf, printable } from "@fairdraw/core/words";
import type { RoomStatus } from "../../saving/room-connection.ts";

/** The ways to daub, in their order, with what each means for a phone. */
export const DAUBING: Record<RoomStatus["daubing"], string> = {
  hand: "Players daub by hand.",
  hints: "Phones show which squares were called.",
  auto: "Phones daub by themselves.",
};

/** A player, as in `Seat 2: Ann, cards 4-6, waits for the next game`. */
export function describeSeat(stock: Stock, room: RoomBlock, seat: number): string {
  const [{ name, removed }, { from, count }] = [room.seats[seat - 1], runOfSeat(room, seat)];
  const cards = `${unitOf(stock)}${count > 1 ? "s" : ""} ${formatCardRanges([[from, from + count - 1]])}`;
  const state = removed ? ", removed" : isPlaying(room, seat) ? "" : ", waits for the next game";
  return `Seat ${seat}: ${printable(name)}, ${cards}${state}`;
}

/** A line for each seat of the latest room. */
export function seatLines({ ledger, stock }: CallerSnapshot): string[] {
  const room = latestRoom(ledger);
  return room?.seats.map((_, place) => describeSeat(stock, room, place + 1)) ?? [];
}

/** How many have joined, as in `12 players, 2 late`. */
export function countPlayers({ ledger }: CallerSnapshot): string {
  const { joined, late } = headCount(latestRoom(ledger));
  return `${countOf(joined, "player")}${late > 0 ? `, ${late} late` : ""}`;
}

/** What a host should know before players join. */
export function warnOfRoom({ publicSite, unkept, state }: RoomStatus, { view: { game } }: CallerSnapshot): string[] {
  return [
    state === "live" &&
      isOwnMachine(publicSite) &&
      "No other device can open these links. Start the server with fairdraw web --host 0.0.0.0.",
    game.seal !== null && !game.sealed && "The seed was typed, so the room is told that the draw is not sealed.",
    !game.over && !areSeatsOpen(game) && "Seats have closed. Who joins now plays from the next game, unless let in.",
    unkept && `${unkept} This room cannot be taken up again after you leave.`,
  ].filter((warning) => typeof warning === "string");
}
