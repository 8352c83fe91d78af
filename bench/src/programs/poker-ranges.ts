import { readFileSync } from "node:fs";
import { holdemOdds, omahaOdds, parseCards, rank7All } from "fairdraw";
import { time } from "../stopwatch.ts";

// It takes the arguments and gives the answers of the peer program that docs/benchmarks.md describes.
const [work, boardOrFile, ...hands] = process.argv.slice(2);

if (work === "ranks") {
  const cards = Uint8Array.from(readFileSync(boardOrFile));
  const ranks = new Uint16Array(cards.length / 7);
  const risers = (): number => ranks.filter((rank, place) => rank < ranks[place - 1]).length;
  time(() => rank7All(cards, ranks), undefined, risers);
} else {
  const findOdds = work === "omaha" ? omahaOdds : holdemOdds;
  time(() => {
    const odds = findOdds(hands, { board: parseCards(boardOrFile), exact: true });
    return [odds.deals, ...odds.hands.map(({ wins }) => wins)];
  });
}
