import { BingoEvening, bingoCard, bingoRecord, formatRecord, readRecord, verifyRecord } from "fairdraw";
import { time } from "../stopwatch.ts";

const [wins, moves] = process.argv.slice(2).map(Number);
const evening = new BingoEvening({ set: "BENCH" }, { seed: "bench" });
const BALLS = 75;

// Once every ball is out, every card wins.
evening.play({ type: "word", word: "bench" });
for (let call = 0; call < BALLS; call++) evening.play({ type: "call" });
for (let card = 1; card <= wins; card++) evening.play({ type: "claim", card: bingoCard("BENCH", card).id });

// The other moves take the last ball back and call it again, which each win must follow. Doing so a second time
// changes no result, so those moves are copied, which is quicker than playing them.
const again = moves > 0 ? [evening.play({ type: "undo" }), evening.play({ type: "call" })] : [];
const record = bingoRecord(evening);
const [game] = record.games;
while (game.moves.length < moves) game.moves.push(...again);
const file = formatRecord(record);

time(() => {
  const result = verifyRecord(readRecord(file));
  if (!result.valid || result.evening?.stage.wins.length !== wins) throw new Error("The game did not verify.");
});
