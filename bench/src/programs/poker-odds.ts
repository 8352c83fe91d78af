import { holdemOdds, parseCards } from "fairdraw";

const hands = [parseCards("AsKs"), parseCards("QhQd")];
const wins = (): number => holdemOdds(hands).hands[0].wins;
if (process.argv[2] === "warm") (await import("../stopwatch.ts")).time(wins);
else console.log(wins());
