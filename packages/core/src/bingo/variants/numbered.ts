import { range } from "../../base/index.ts";
import { take } from "../../random/index.ts";
import type { BallCount, Variant } from "./variant.ts";

/**
 * What most kinds with numbered balls have: square cards, whose columns share the balls out evenly.
 * Each kind says where it differs.
 */
export function numberedKind(balls: BallCount, side: number): Omit<Variant, "summary" | "patterns"> {
  const each = balls / side;
  const columns = range(0, side - 1).map((column) => range(each * column + 1, each * column + each));
  return {
    kind: { balls },
    layoutName: { balls },
    count: balls,
    title: `${balls} balls`,
    adjective: `${balls}-ball`,
    itemNoun: "ball",
    nameOf: String,
    faceOf: (ball) => ({ text: String(ball) }),
    showsText: false,
    cluesOf: () => [],
    playsSongs: false,
    nicknames: [],
    board: columns,
    noun: "card",
    heading: "Card",
    grid: { rows: side, columns: side },
    letters: [],
    colours: [],
    columns,
    free: 0,
    filledInRow: side,
    cardsPerStrip: 1,
    makeStrip(random) {
      const picks = columns.map((numbers) => take([...numbers], side, random));
      return [picks.map((_, row) => picks.map((numbers) => numbers[row]))];
    },
    streams: { strip: `bingo/${balls}/card`, check: `bingo/${balls}/check` },
    playAlong: false,
    ownPatterns: true,
    usualStages: ["line"],
    usualRoom: 50,
    forecast: "exact",
  };
}
