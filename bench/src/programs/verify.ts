import { BingoEvening, bingoCard, bingoRecord, formatRecord, readRecord, verifyRecord } from "fairdraw";
import { time } from "../stopwatch.ts";

const [wins, moves] = process.argv.slice(2).map(Number);
const evening = new BingoEvening({ set: "BENCH" }, { seed: "bench" });
const BALLS = 75;

// Once every ball is out, every card wins. The other moves take the last ball back and call it again, which each win
// must follow. They are made without `play`, which would work out every share twice for each.
for (let call = 0; call < BALLS; call++) evening.make({ type: "call" });
for (let card = 1; card <= wins; card++) evening.make({ type: "claim", card: bingoCard("BENCH", card).id });
for (let move = 0; move < moves - BALLS - wins; move++) evening.make({ type: move % 2 === 0 ? "undo" : "call" });
const file = formatRecord(bingoRecord(evening));

// The usual time would give the full game only two runs.
time(() => {
  const result = verifyRecord(readRecord(file));
  if (!result.valid || result.evening?.stage.wins.length !== wins) throw new Error("The game did not verify.");
}, 1000);
