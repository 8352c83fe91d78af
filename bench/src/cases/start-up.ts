import { COMMANDS, race, whole } from "../measure.ts";
import { row, showTime } from "../table.ts";

const { Fairdraw, Node } = race(
  "A whole process",
  {
    Fairdraw: whole([COMMANDS.fairdraw, "poker", "deal", "--hands", "2"]),
    Node: whole(["-e", "0"]),
  },
  { turns: 31 },
);
row(`\`fairdraw poker deal --hands 2\`, ${showTime(Fairdraw)}`, "`node -e 0`", Fairdraw / Node, [
  "At most",
  3,
  "× the time",
]);
