import { bingoForecast } from "fairdraw";
import { time } from "../stopwatch.ts";

// A forecast keeps nothing from one call to the next.
const [pattern, cards, balls] = process.argv.slice(2);
time(() => bingoForecast(pattern, Number(cards), balls === "90" ? { balls: 90, seed: "bench" } : {}).meanCalls);
