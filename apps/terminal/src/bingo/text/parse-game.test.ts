import { formatPrize } from "@fairdraw/core/money";
import { expect, test } from "vitest";
import { parseStages } from "./parse-game.ts";

const GRID = "X...X/.X.X./..X../.X.X./X...X";
const read = (text) =>
  parseStages(text, { balls: 75, currency: "USD" }).map(
    ({ pattern, prize }) => `${pattern}=${formatPrize(prize, "USD")}`,
  );

test.each([
  ["line", ["line="]],
  ["line=10, two-lines=20,coverall", ["line=$10.00", "two-lines=$20.00", "coverall="]],
  ["line=1,500,x=$1,234.50", ["line=$1,500.00", "x=$1,234.50"]],
  ["line=1,50,2-lines", ["line=$1.50", "two-lines="]],
  ["line=tea, cake, kite;", ["line=tea, cake, kite"]],
  ["line=a $1,000 voucher, x", ["line=a $1,000 voucher", "x="]],
  ["line=10,4 corners", ["line=$10.00", "four-corners="]],
  ["line=wine, cheese, and grapes; x=a $1,000 voucher", ["line=wine, cheese, and grapes", "x=a $1,000 voucher"]],
  [`line=5,${GRID.replaceAll("/", ",")}=7,x`, ["line=$5.00", `${GRID}=$7.00`, "x="]],
  ["line=5,10001,01010,00100,01010,10001", ["line=$5.00", `${GRID}=`]],
  [`Cross, large: ${GRID},turn=a=b`, [`Cross, large: ${GRID} turn=a=b`]],
])("the game %s", (text, stages) => {
  expect(read(text)).toEqual(stages);
});

test.each(["line=10,covrall", "line=10, covrall", "line=a hamper, covrall", "line=10,2-lnes", "line,", "", "=5"])(
  "a misspelt pattern in %j is refused, and never taken for a prize",
  (text) => {
    expect(() => read(text)).toThrow("is not a 75-ball pattern");
  },
);
