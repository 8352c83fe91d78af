import { bingoCalls, parsePattern, roomOf } from "../rooms.ts";

const room = roomOf(100_000);
const { calls } = bingoCalls("bench");
for (let count = 1; count <= calls.length; count++) room.survey(parsePattern("line"), calls.slice(0, count));
