import { CLOSE_RACE, peakMegabytes, program, race, warm } from "../measure.ts";
import { row, showTime } from "../table.ts";

const { Fairdraw, "The re-check": recheck } = race(
  "Winners and near-winners of a line among 100,000 cards, after each of 20 balls",
  {
    Fairdraw: warm("room", "survey", "100000"),
    "The re-check": warm("room-peer"),
  },
  { agreeOn: (surveys) => surveys },
);
row(
  `Winners and near-winners of a line among 100,000 cards, ${showTime(Fairdraw / 20)} a ball`,
  "A re-check of ready-made cards, square by square",
  recheck / Fairdraw,
  ["At least", 10, "× as fast"],
);

for (const work of ["survey", "make"]) {
  const { "100,000": large, "10,000": small } = race(
    `To ${work} a room, by its cards`,
    {
      "100,000": warm("room", work, "100000"),
      "10,000": warm("room", work, "10000"),
    },
    { turns: CLOSE_RACE },
  );
  const what = work === "make" ? `Making those cards beforehand, ${showTime(large)}` : "";
  row(what, "10,000 cards", large / small, ["At most", 12, "× the time"]);
}
const { Words, Numbers } = race("The same survey, on cards from 75 words", {
  Words: warm("room", "survey", "100000", "75"),
  Numbers: warm("room", "survey", "100000"),
});
row(`The same among cards from a list of 75 words, ${showTime(Words / 20)} a ball`, "75-ball cards", Words / Numbers, [
  "At most",
  2,
  "× the time",
]);
row("Memory", "", peakMegabytes([program("room-memory")]), ["At most", 100, " MB"]);
