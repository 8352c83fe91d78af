import { attempt, InputError } from "../../base/index.ts";
import {
  type BingoEvening,
  cardsOfRun,
  type GameView,
  headCount,
  isPlaying,
  latestRoom,
  type RoomBlock,
  runOfSeat,
  type SeatChange,
  type TakenSeat,
  withSeatChanged,
} from "../evening/index.ts";
import type { PhoneClaims, PhoneVerdict } from "./phone-claims.ts";
import type { Question } from "./snapshot.ts";

/** What has happened in a live room since the host last heard. */
export interface RoomNews {
  /** In their order. One that `wasInTime` was taken before the room could know that the seats had closed. */
  seats: readonly (TakenSeat & { number: number; wasInTime: boolean })[];
  claims: readonly { seat: number; card: string; seenCall: number }[];
}

/** Whether a player who joins now plays in this game. Once the host can know the order, spare cards must stay out. */
export function areSeatsOpen({ begun, word }: Pick<GameView, "begun" | "word">): boolean {
  return !begun && word === "";
}

/** Enters new seats in the ledger, and puts in play all that may play in the current game. */
export function seatPlayers(evening: BingoEvening, joined: RoomNews["seats"] = []): void {
  const room = latestRoom(evening.cardsOut().ledger);
  if (!room) return;
  const { game } = evening.view();
  const [seats, capacity] = [[...room.seats], room.count / room.each];
  let { playing } = room;
  for (const { number, name, hash, removed, wasInTime } of joined) {
    if (number !== seats.length + 1 || number > capacity) continue;
    if (wasInTime && !game.over && playing === seats.length) playing++;
    seats.push({ name, hash, ...(removed && { removed }) });
  }
  evening.changeRoom({ ...room, seats, playing: areSeatsOpen(game) ? seats.length : playing });
}

function roomOf(evening: BingoEvening): RoomBlock {
  const room = latestRoom(evening.cardsOut().ledger);
  if (!room) throw new InputError({ code: "not-live" });
  return room;
}

/**
 * Changes a seat, and with it any of its claims that wait.
 * @throws {@link InputError} if there is no such seat.
 */
export function changeSeat(evening: BingoEvening, phones: PhoneClaims, seat: number, change: SeatChange): void {
  const room = withSeatChanged(roomOf(evening), seat, change);
  evening.changeRoom(room);
  phones.followSeat(cardsOfRun(evening.cardsOut().stock, runOfSeat(room, seat)), room.seats[seat - 1]);
}

/** @throws {@link InputError} if nobody is waiting for the next game. */
export function askAboutLatecomers(evening: BingoEvening): Question {
  const { late } = headCount(roomOf(evening));
  if (late === 0) throw new InputError({ code: "nobody-is-late" });
  return { title: { code: "ask-let-in", players: late }, effects: [], yes: { code: "yes-let-in" } };
}

/** Puts every seat in play, by a move that the proof names. */
export function letLatecomersIn(evening: BingoEvening): void {
  const room = roomOf(evening);
  evening.changeRoom({ ...room, playing: room.seats.length }, headCount(room).late);
}

/** The verdict on each of a room's claims. */
export function checkClaims(evening: BingoEvening, phones: PhoneClaims, claims: RoomNews["claims"]): PhoneVerdict[] {
  const [room, { over }] = [latestRoom(evening.cardsOut().ledger), evening.view().game];
  return claims.map(({ seat, card, seenCall }) => {
    if (over) return "game-over";
    if (!room || !isPlaying(room, seat)) return "not-in-play";
    const verdict = attempt(() => phones.check(evening, card, room.seats[seat - 1].name, seenCall));
    return verdict.ok ? verdict.value : "not-in-play";
  });
}
