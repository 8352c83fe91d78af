import type { PatternEntry } from "./variant.ts";

type Patterns = Readonly<Record<string, PatternEntry>>;

/** The pictures of the patterns that every small grid has. `rows` are those down to the middle. */
type Pictures = Record<"column" | "diagonal" | "corners" | "x" | "frame" | "all" | "stamp" | "letterL", string> & {
  rows: readonly string[];
};

function onEveryGrid({ rows, column, diagonal, corners, x, frame, all, stamp, letterL }: Pictures): Patterns {
  const lines = [...rows, diagonal];
  return {
    line: { title: "Any line", pictures: lines, turn: true, aliases: ["one-line", "single-line"] },
    "two-lines": { title: "Two lines", pictures: lines, turn: true, needs: 2, aliases: ["double-bingo"] },
    "four-corners": { title: "Four corners", pictures: [corners], aliases: ["corners"] },
    x: { title: "Letter X", pictures: [x] },
    frame: { title: "Frame", pictures: [frame], aliases: ["large-frame"] },
    coverall: { title: "Coverall", pictures: [all], aliases: ["blackout", "full-house", "full-card"] },
    row: { title: "Any row", pictures: [rows[0]], move: true },
    column: { title: "Any column", pictures: [column], move: true },
    diagonal: { title: "Either diagonal", pictures: [diagonal], mirror: true },
    "line-or-corners": { title: "Line or four corners", pictures: [...lines, corners], turn: true },
    "postage-stamp": { title: "Postage stamp", pictures: [stamp], turn: true },
    "letter-l": { title: "Letter L", pictures: [letterL] },
  };
}

/** The well-known patterns of a card of nine squares. */
export const PATTERNS_3X3: Patterns = {
  ...onEveryGrid({
    rows: ["XXX/.../...", ".../XXX/..."],
    column: "X../X../X..",
    diagonal: "X../.X./..X",
    corners: "X.X/.../X.X",
    x: "X.X/.X./X.X",
    frame: "XXX/X.X/XXX",
    all: "XXX/XXX/XXX",
    stamp: ".XX/.XX/...",
    letterL: "X../X../XXX",
  }),
  plus: { title: "Plus sign", pictures: [".X./XXX/.X."], aliases: ["cross"] },
  "letter-t": { title: "Letter T", pictures: ["XXX/.X./.X."] },
};

/** The well-known patterns of a card of sixteen squares. */
export const PATTERNS_4X4: Patterns = {
  ...onEveryGrid({
    rows: ["XXXX/..../..../....", "..../XXXX/..../...."],
    column: "X.../X.../X.../X...",
    diagonal: "X.../.X../..X./...X",
    corners: "X..X/..../..../X..X",
    x: "X..X/.XX./.XX./X..X",
    frame: "XXXX/X..X/X..X/XXXX",
    all: "XXXX/XXXX/XXXX/XXXX",
    stamp: "..XX/..XX/..../....",
    letterL: "X.../X.../X.../XXXX",
  }),
  centre: { title: "Centre square", pictures: ["..../.XX./.XX./...."], aliases: ["center"] },
  "block-of-four": { title: "Block of four", pictures: ["XX../XX../..../...."], move: true },
};
