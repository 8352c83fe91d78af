export type { CallerAction, Panel } from "./actions.ts";
export { Caller } from "./caller.ts";
export { areSeatsOpen } from "./live-room.ts";
export { countdown, INTERVAL_MINUTES, type Scene } from "./scene.ts";
export { copyWithNewCards, earlierCardsWarning, firstEveningOf, nightAfter } from "./set-up.ts";
export type { CallerSnapshot } from "./snapshot.ts";
export { raffleOnShow } from "./snapshot.ts";
export type { EveningRaffle } from "./treasurer.ts";
export { type Clock, type HostNotes, SYSTEM_CLOCK } from "./world.ts";
