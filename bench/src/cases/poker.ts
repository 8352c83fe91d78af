import { randomHandsFile } from "../hands-file.ts";
import { program, race, type Way, warm, ways, whole } from "../measure.ts";
import { row, showTime } from "../table.ts";

const TOOLS = "@pokertools/evaluator";
const APPRENTICE = "@poker-apprentice/hand-evaluator";

/** Races contenders that must agree on their answer, and holds Fairdraw to a lead over each peer. */
function compare(
  work: string,
  lead: number,
  contenders: Record<string, Way | Record<string, Way>>,
  turns?: number,
): void {
  const { Fairdraw, ...peers } = race(work, contenders, { turns, agreeOn: (answer) => answer });
  for (const [place, [peer, ms]] of Object.entries(peers).entries()) {
    row(place === 0 ? `${work}, ${showTime(Fairdraw)}` : "", peer, ms / Fairdraw, ["At least", lead, "× as fast"]);
  }
}

compare(
  "`rank5` on all 2,598,960 hands",
  8,
  ways(["Fairdraw", TOOLS, "phe"], (library) => warm("poker-ranks", "5", library)),
);

const file = randomHandsFile();
compare("`rank7` on a million random hands", 8, {
  Fairdraw: warm("poker-ranks", "7", "Fairdraw", file),
  [TOOLS]: ways(["one array", "ready-made arrays"], (way) => warm("poker-ranks", "7", TOOLS, file, way)),
  phe: warm("poker-ranks", "7", "phe", file),
});

compare("Exact odds of `AsKs` against `QhQd`, warm", 100, {
  Fairdraw: warm("poker-odds", "warm"),
  [APPRENTICE]: warm("poker-odds-peer", "warm"),
});
compare(
  "The same as a whole process",
  2,
  { Fairdraw: whole([program("poker-odds")]), [APPRENTICE]: whole([program("poker-odds-peer")]) },
  15,
);
