import { readFileSync } from "node:fs";
import { holdemOdds, omahaOdds, parseCards, rank7All } from "fairdraw";
import { time } from "../stopwatch.ts";

// It takes the arguments and gives the answers of the peer program that docs/benchmarks.md describes.
const [work, boardOrFile, ...hands] = process.argv.slice(2);
// The compiler is still at work on the odds after the usual 300 ms.
const warmUpMs = 1000;

if (work === "ranks") {
  const cards = Uint8Array.from(readFileSync(boardOrFile));
  const ranks = new Uint16Array(cards.length / 7);
  const risers = (): number => ranks.filter((rank, place) => rank < ranks[place - 1]).length;
  time(() => rank7All(cards, ranks), 300, { warmUpMs, answerOf: risers });
} else {
  const findOdds = work === "omaha" ? omahaOdds : holdemOdds;
  time(
    () => {
      const odds = findOdds(hands, { board: parseCards(boardOrFile), exact: true });
      return [odds.deals, ...odds.hands.map(({ wins }) => wins)];
    },
    300,
    { warmUpMs },
  );
}
