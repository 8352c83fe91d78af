import type { ROOM as EN, ROOM_FACTS as FACTS } from "./part-room-en.ts";

export const ROOM: Record<keyof typeof EN | (typeof FACTS)[number]["code"], string> = {};
