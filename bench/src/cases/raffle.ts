import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { COMMANDS, peakMegabytes, race, scratchFolder, warm, whole } from "../measure.ts";
import { row, showTime } from "../table.ts";

const draw = (...entries: string[]): string[] => [COMMANDS.fairdraw, "raffle", "draw", ...entries, "--winners", "100"];

const [MANY, FEW] = ["1-10000000", "1-1000"];
const { Many, Few } = race("100 winners from numbered tickets", {
  Many: warm("raffle", MANY),
  Few: warm("raffle", FEW),
});
row(`100 winners from ten million tickets, ${showTime(Many)}`, "A thousand tickets", Many / Few, [
  "At most",
  2,
  "× the time",
]);
const [large, small] = [MANY, FEW].map((tickets) => peakMegabytes(draw("--tickets", tickets)));
row("Memory", "A thousand tickets", large / small, ["At most", 2, "× as much"]);

const folder = scratchFolder();
const [million, tenth] = [1_000_000, 100_000].map((count) => {
  const file = join(folder, `${count}.csv`);
  const rows = Array.from({ length: count }, (_, line) => `Supporter number ${line + 1},${1 + (line % 5)}\n`);
  writeFileSync(file, `Name,Tickets\n${rows.join("")}`);
  return draw(file, "--once");
});
const { Million, Tenth } = race(
  "100 winners from a CSV of names",
  { Million: whole(million), Tenth: whole(tenth) },
  { turns: 3 },
);
row(`\`raffle draw\` on a million names, ${showTime(Million)}`, "100,000 names", Million / Tenth, [
  "At most",
  12,
  "× the time",
]);
row("Memory", "", peakMegabytes(million), ["At most", 500, " MB"]);
