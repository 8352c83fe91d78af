import { race, warm } from "../measure.ts";
import { row, showTime } from "../table.ts";

for (const pattern of ["line", "four-corners", "coverall"]) {
  const { exact, simulated } = race(
    `Forecast of ${pattern} among 1,000 cards`,
    { exact: warm("forecast", pattern, "1000"), simulated: warm("forecast-peer", pattern) },
    { turns: 3 },
  );
  row(
    `An exact forecast of \`${pattern}\` for 1,000 cards, ${showTime(exact)}`,
    "10,000 games on the caller's own check",
    simulated / exact,
    ["At least", 1, "× as fast"],
  );
}

const { "100,000": large, "10,000": small } = race(
  "Forecast of a 90-ball full house from 10,000 games, by its tickets",
  {
    "100,000": warm("forecast", "full-house", "100000", "90"),
    "10,000": warm("forecast", "full-house", "10000", "90"),
  },
  { turns: 3 },
);
row(`A simulated forecast for 100,000 tickets, ${showTime(large)}`, "10,000 tickets", large / small, [
  "At most",
  12,
  "× the time",
]);
