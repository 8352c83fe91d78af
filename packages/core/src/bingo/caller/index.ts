export type { CallerAction, Panel } from "./actions.ts";
export { Caller, type CallerSnapshot } from "./caller.ts";
export { draftAfter, firstEveningOf } from "./set-up.ts";
export { type Clock, type HostNotes, SYSTEM_CLOCK, type World } from "./world.ts";
