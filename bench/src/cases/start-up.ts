import { COMMANDS, node, race, target } from "../measure.ts";

const times = await race(
  "A whole process",
  {
    "fairdraw poker deal --hands 2": () => node([COMMANDS.fairdraw, "poker", "deal", "--hands", "2"]),
    "node -e 0": () => node(["-e", "0"]),
  },
  { turns: 31, turnMs: 0 },
);
target("time against bare Node", times["fairdraw poker deal --hands 2"] / times["node -e 0"], "at most", 3);
