import { drawRaffle, parseTickets } from "fairdraw";
import { time } from "../stopwatch.ts";

time(() => drawRaffle(parseTickets(process.argv[2]), { seed: "bench", winners: 100 }).winners.length);
