import { CLOSE_RACE, race, warm } from "../measure.ts";
import { row, showTime } from "../table.ts";

for (const [what, moves] of [
  ["1,000 wins", 0],
  ["4,990 moves, of which 1,000 are wins", 4990],
] as const) {
  const { All: all, "A tenth": tenth } = race(
    `Reading and verifying a game of ${what}`,
    { All: warm("verify", "1000", `${moves}`), "A tenth": warm("verify", "100", `${moves / 10}`) },
    { turns: CLOSE_RACE },
  );
  row(`Verifying ${what}, ${showTime(all)}`, "A tenth as many", all / tenth, ["At most", 12, "× the time"]);
}
