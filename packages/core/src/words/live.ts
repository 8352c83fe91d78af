import { quote } from "./phrases.ts";

/** Live rooms, for their hosts and their players. */
export const LIVE = {
  "bad-room-code": (it: { typed: string }): string =>
    `A room's code has six letters and digits, not ${quote(it.typed)}.`,
  "bad-player-name": (it: { limit: number }): string => `Give a name of 1 to ${it.limit} characters.`,
};
