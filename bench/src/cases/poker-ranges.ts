import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { randomHandsFile } from "../hands-file.ts";
import { CLOSE_RACE, COMMANDS, peakMegabytes, program, race, type Way, warm, whole } from "../measure.ts";
import { row, showTime } from "../table.ts";

const APPRENTICE = "@poker-apprentice/hand-evaluator";
const RANGES = ["QQ+,AKs,AKo", "22+,A2s+,KTs+,ATo+,KQo"];
const FLOP = "2c7dTh";
const ACES = ["odds", "", "AsAh", "random"];
/** Every starting hand against every other, which is the most that two ranges can ask. */
const WIDEST = ["100%", "100%"];

/** Races Fairdraw and a peer on the same work, and gives the peer's milliseconds. */
function compare(work: string, lead: number, args: string[], peer: string, way: Way): number {
  const rules = { turns: args[0] === "ranks" ? CLOSE_RACE : 3, agreeOn: (answer: unknown): unknown => answer };
  const times = race(work, { Fairdraw: warm("poker-ranges", ...args), [peer]: way }, rules);
  row(`${work}, ${showTime(times.Fairdraw)}`, peer, times[peer] / times.Fairdraw, ["At least", lead, "× as fast"]);
  return times[peer];
}

/** Gives OMPEval's milliseconds for aces against a random hand. */
function besideOmpEval(peerProgram: string): number {
  const versus = (work: string, lead: number, args: string[]): number =>
    compare(work, lead, args, "OMPEval", () => JSON.parse(execFileSync(peerProgram, args, { encoding: "utf8" })));
  versus(`\`${RANGES[0]}\` against \`${RANGES[1]}\``, 2, ["odds", "", ...RANGES]);
  versus(`The same on \`${FLOP}\``, 1, ["odds", FLOP, ...RANGES]);
  versus(`\`random\` against \`random\` on \`${FLOP}\``, 10, ["odds", FLOP, "random", "random"]);
  const aces = versus("`AsAh` against `random`", 2, ACES);
  versus("`AK`, `QQ` and `JTs`", 1, ["odds", "", "AK", "QQ", "JTs"]);
  versus("`rank7All` on a million random hands", 0.7, ["ranks", randomHandsFile()]);
  return aces;
}

const peerProgram = process.env.FAIRDRAW_OMPEVAL;
const acesMs = peerProgram ? besideOmpEval(peerProgram) : null;
if (acesMs === null)
  console.log("\nThe rows beside OMPEval are left out: set FAIRDRAW_OMPEVAL, as docs/benchmarks.md describes.");

const omaha = ["AsAhKsQd", "9c8c7d6d"];
compare(
  `Omaha, \`${omaha[0]}\` against \`${omaha[1]}\``,
  50,
  ["omaha", "", ...omaha],
  APPRENTICE,
  warm("poker-omaha-peer", ...omaha),
);

const command = [COMMANDS.fairdraw, "poker", "odds", ...WIDEST, "--json"];
const work = `\`fairdraw poker odds 100% 100%\` on ${availableParallelism()} cores`;
const times = race(
  work,
  { threads: whole(command), "one thread": whole([program("poker-widest")]) },
  { turns: 3, agreeOn: (answer) => JSON.parse(String(answer)) },
);
if (acesMs !== null) {
  const alone = `\`100%\` against \`100%\` as a whole process, ${showTime(times["one thread"])}`;
  row(alone, "OMPEval on `AsAh` against `random`", times["one thread"] / acesMs, ["At most", 10, "× the time"]);
}
row(`${work}, ${showTime(times.threads)}`, "The library, on one thread", times["one thread"] / times.threads);
row("Memory", "", peakMegabytes(command), ["At most", 200, " MB"]);
