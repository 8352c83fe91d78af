import { CALLS_SO_FAR, parsePattern, roomOf } from "../rooms.ts";
import { time } from "../stopwatch.ts";

const [work, cards, words] = process.argv.slice(2);
if (work === "make") {
  time(() => void roomOf(Number(cards)));
} else {
  const [room, line] = [roomOf(Number(cards), Number(words)), parsePattern("line")];
  time(() => CALLS_SO_FAR.map((calls) => room.survey(line, calls)));
}
