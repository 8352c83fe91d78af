import type { PatternEntry } from "./variant.ts";

const ROW = "XXXXX/...../...../...../.....";
const SECOND_ROW = "...../XXXXX/...../...../.....";
const MIDDLE_ROW = "...../...../XXXXX/...../.....";
const DIAGONAL = "X..../.X.../..X../...X./....X";
const LINES = [ROW, SECOND_ROW, MIDDLE_ROW, DIAGONAL];
const CORNERS = "X...X/...../...../...../X...X";
const STAMP = "...XX/...XX/...../...../.....";
const LETTER_T = "XXXXX/..X../..X../..X../..X..";
const LETTER_L = "X..../X..../X..../X..../XXXXX";
const PYRAMID = "...../...../..X../.XXX./XXXXX";

/** The well-known patterns of 75-ball bingo. */
export const PATTERNS_75: Record<string, PatternEntry> = {
  line: { title: "Any line", pictures: LINES, turn: true, aliases: ["one-line", "single-line"] },
  "two-lines": { title: "Two lines", pictures: LINES, turn: true, needs: 2, aliases: ["double-bingo"] },
  "three-lines": { title: "Three lines", pictures: LINES, turn: true, needs: 3, aliases: ["triple-bingo"] },
  "four-corners": { title: "Four corners", pictures: [CORNERS], aliases: ["corners"] },
  x: { title: "Letter X", pictures: ["X...X/.X.X./..X../.X.X./X...X"] },
  coverall: {
    title: "Coverall",
    pictures: ["XXXXX/XXXXX/XXXXX/XXXXX/XXXXX"],
    aliases: ["blackout", "full-house", "full-card"],
  },
  row: { title: "Any row", pictures: [ROW], move: true },
  column: { title: "Any column", pictures: ["X..../X..../X..../X..../X...."], move: true },
  diagonal: { title: "Either diagonal", pictures: [DIAGONAL], mirror: true },
  "hard-way": { title: "A line the hard way", pictures: [ROW, SECOND_ROW], turn: true },
  "line-or-corners": { title: "Line or four corners", pictures: [...LINES, CORNERS], turn: true },
  "inside-corners": { title: "Inside corners", pictures: ["...../.X.X./...../.X.X./....."] },
  "postage-stamp": { title: "Postage stamp", pictures: [STAMP], turn: true },
  "double-stamp": { title: "Two postage stamps", pictures: [STAMP], turn: true, needs: 2 },
  cloverleaf: { title: "Cloverleaf", pictures: ["XX.XX/XX.XX/...../XX.XX/XX.XX"] },
  "block-of-four": { title: "Block of four", pictures: ["XX.../XX.../...../...../....."], move: true },
  "six-pack": { title: "Six pack", pictures: ["XXX../XXX../...../...../....."], turn: true, move: true },
  "block-of-eight": { title: "Block of eight", pictures: ["XXXX./XXXX./...../...../....."], turn: true, move: true },
  "block-of-nine": { title: "Block of nine", pictures: ["XXX../XXX../XXX../...../....."], move: true },
  "large-frame": { title: "Large frame", pictures: ["XXXXX/X...X/X...X/X...X/XXXXX"], aliases: ["frame"] },
  "small-frame": { title: "Small frame", pictures: ["...../.XXX./.X.X./.XXX./....."] },
  "broken-frame": { title: "Broken frame", pictures: ["X.X.X/...../X...X/...../X.X.X"] },
  "large-diamond": { title: "Large diamond", pictures: ["..X../.X.X./X...X/.X.X./..X.."], aliases: ["diamond"] },
  "small-diamond": { title: "Small diamond", pictures: ["...../..X../.X.X./..X../....."] },
  "full-diamond": { title: "Full diamond", pictures: ["..X../.XXX./XXXXX/.XXX./..X.."] },
  plus: { title: "Plus sign", pictures: ["..X../..X../XXXXX/..X../..X.."], aliases: ["cross"] },
  starburst: { title: "Starburst", pictures: ["X.X.X/.XXX./XXXXX/.XXX./X.X.X"] },
  checkerboard: { title: "Checkerboard", pictures: ["X.X.X/.X.X./X.X.X/.X.X./X.X.X"] },
  "top-and-bottom": { title: "Top and bottom", pictures: ["XXXXX/...../...../...../XXXXX"] },
  "b-and-o": { title: "B and O", pictures: ["X...X/X...X/X...X/X...X/X...X"] },
  "railroad-tracks": { title: "Railroad tracks", pictures: [".X.X./.X.X./.X.X./.X.X./.X.X."], turn: true },
  "layer-cake": { title: "Layer cake", pictures: ["XXXXX/...../XXXXX/...../XXXXX"] },
  "picket-fence": { title: "Picket fence", pictures: ["X.X.X/X.X.X/X.X.X/X.X.X/X.X.X"] },
  kite: { title: "Crazy kite", pictures: ["...XX/...XX/..X../.X.../X...."], turn: true },
  arrow: { title: "Crazy arrow", pictures: ["..XXX/...XX/..X.X/.X.../X...."], turn: true },
  arrowhead: { title: "Crazy arrowhead", pictures: ["XXX../XX.../X..../...../....."], turn: true },
  pyramid: { title: "Pyramid", pictures: [PYRAMID] },
  "crazy-pyramid": { title: "Crazy pyramid", pictures: [PYRAMID], turn: true },
  hourglass: { title: "Hourglass", pictures: ["XXXXX/.XXX./..X../.XXX./XXXXX"] },
  "bow-tie": { title: "Bow tie", pictures: ["X...X/XX.XX/XXXXX/XX.XX/X...X"] },
  airplane: { title: "Airplane", pictures: ["..X../XXXXX/..X../..X../.XXX."], turn: true },
  tree: { title: "Tree", pictures: ["..X../.XXX./XXXXX/..X../..X.."] },
  heart: { title: "Heart", pictures: [".X.X./XXXXX/XXXXX/.XXX./..X.."] },
  smile: { title: "Smile", pictures: ["...../.X.X./...../X...X/.XXX."] },
  "wine-glass": { title: "Wine glass", pictures: ["XXXXX/.XXX./..X../..X../.XXX."] },
  anchor: { title: "Anchor", pictures: ["..X../.XXX./..X../X.X.X/XXXXX"] },
  "dog-bone": { title: "Dog bone", pictures: ["...../X...X/XXXXX/X...X/....."], turn: true },
  turtle: { title: "Turtle", pictures: ["..X../XXXXX/.XXX./.XXX./X...X"] },
  staircase: { title: "Staircase", pictures: ["....X/...XX/..XXX/.XXXX/XXXXX"], mirror: true },
  "lucky-seven": { title: "Lucky seven", pictures: ["XXXXX/...X./..X../.X.../X...."] },
  "letter-c": { title: "Letter C", pictures: ["XXXXX/X..../X..../X..../XXXXX"] },
  "letter-e": { title: "Letter E", pictures: ["XXXXX/X..../XXXXX/X..../XXXXX"] },
  "letter-h": { title: "Letter H", pictures: ["X...X/X...X/XXXXX/X...X/X...X"] },
  "letter-i": { title: "Letter I", pictures: ["XXXXX/..X../..X../..X../XXXXX"] },
  "letter-l": { title: "Letter L", pictures: [LETTER_L] },
  "crazy-l": { title: "Crazy L", pictures: [LETTER_L], turn: true },
  "letter-m": { title: "Letter M", pictures: ["X...X/XX.XX/X.X.X/X...X/X...X"] },
  "letter-n": { title: "Letter N", pictures: ["X...X/XX..X/X.X.X/X..XX/X...X"] },
  "letter-t": { title: "Letter T", pictures: [LETTER_T] },
  "crazy-t": { title: "Crazy T", pictures: [LETTER_T], turn: true },
  "letter-u": { title: "Letter U", pictures: ["X...X/X...X/X...X/X...X/XXXXX"] },
  "letter-y": { title: "Letter Y", pictures: ["X...X/.X.X./..X../..X../..X.."] },
  "letter-z": { title: "Letter Z", pictures: ["XXXXX/...X./..X../.X.../XXXXX"] },
};
