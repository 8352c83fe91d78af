import type { Area, Mark } from "../drawing.ts";
import { boxes, cellsOf, cutLeft, cutTop, type Division, inset, rulesOf } from "./areas.ts";
import { indexOfSquares } from "./call-rows.ts";
import type { Design } from "./design.ts";
import { flow } from "./flow.ts";
import { columnTiles, hasColumnNames } from "./headings.ts";

const HEADING = 20;
const GAP = 10;
/** How many boxes a row of calls can have. The first that fills three rows or more, with none over, is taken. */
const ROW_LENGTHS = [15, 16, 10];
const ITEM_SIZES = [16, 13, 10, 7.5];
const NO_ROOM = "This list is too long for one page. Print its call sheets, which have every item in a drawn order.";

function table({ inks }: Design, area: Area, division: Division): Mark[] {
  return [
    rulesOf(area, division, { colour: inks.rule, width: 0.5 }),
    boxes(area, { radius: 4, pen: { colour: inks.text, width: 1 } }),
  ];
}

function blanksToFill({ lettering, inks }: Design, area: Area): Mark[] {
  const names = ["Game", "Pattern", "Winner"];
  return cellsOf(area, { rows: 1, columns: names.length }).flatMap((cell, place): Mark[] => {
    const name = lettering.line(names[place], cell, { size: 10, colour: inks.softText, align: "left" });
    const start = name.x + name.size * lettering.typeface.width(name.text) + 4;
    const line = [start, name.y + 1, cell.x + cell.width - GAP, name.y + 1] as const;
    return [name, { kind: "lines", lines: [line], pen: { colour: inks.rule, width: 0.5 } }];
  });
}

function board(design: Design, area: Area): Mark[] {
  const { board: rows } = design.variant;
  const division = { rows: rows.length, columns: Math.max(...rows.map((row) => row.length)) };
  const [side, numbers] = hasColumnNames(design.variant)
    ? cutLeft(area, area.width / (design.variant.colours.length > 0 ? 10 : 16), 3)
    : [area, area];
  const cells = cellsOf(numbers, division);
  const style = { size: Math.min(24, 0.7 * cells[0].height, 0.56 * cells[0].width), colour: design.inks.text };
  return [
    ...columnTiles(design, cellsOf(side, { ...division, columns: 1 })),
    ...table(design, numbers, division),
    ...rows.flatMap((balls, row) =>
      balls.map((ball, column) => design.lettering.line(`${ball}`, cells[row * division.columns + column], style)),
    ),
  ];
}

function callBoxes(design: Design, area: Area): Mark[] {
  const { count } = design.variant;
  const columns = ROW_LENGTHS.find((length) => count % length === 0 && count >= 3 * length) ?? ROW_LENGTHS[0];
  const division = { rows: Math.ceil(count / columns), columns };
  const style = { size: 6, colour: design.inks.softText, align: "left" } as const;
  const corners = cellsOf(area, division).map((cell) => cutTop(inset(cell, 2.5), 6)[0]);
  return [
    ...table(design, area, division),
    ...corners.slice(0, count).map((corner, call) => design.lettering.line(`${call + 1}`, corner, style)),
  ];
}

/** Every ball to cross off, and a box for each call. */
function balls(design: Design, area: Area): Mark[] {
  const style = { size: 11, colour: design.inks.text, align: "left" } as const;
  const [upper, lower] = cutTop(area, (area.height - GAP) / 2, GAP);
  const [[boardHeading, boardArea], [callsHeading, callsArea]] = [cutTop(upper, HEADING), cutTop(lower, HEADING)];
  return [
    design.lettering.line("Cross off each ball as it comes out", boardHeading, style),
    ...board(design, boardArea),
    design.lettering.line("Write the balls down in order", callsHeading, style),
    ...callBoxes(design, callsArea),
  ];
}

/** Every item of a list with a box for its call, if there is room for that. */
function items(design: Design, area: Area): Mark[] {
  const heading = "Beside each one that comes out, write the number of its call";
  for (const size of ITEM_SIZES) {
    const pages = flow(design, [{ heading, ...indexOfSquares(design, null, area.width, size) }], area);
    if (pages.length === 1) return pages[0]();
  }
  const style = { size: 11, colour: design.inks.softText, align: "left" } as const;
  return design.lettering.block(NO_ROOM, cutTop(area, 2 * HEADING)[0], style);
}

/** A sheet for one game with a real cage, or with a list's items in a hat. */
export function cageSheet(design: Design, area: Area): Mark[] {
  const [top, rest] = cutTop(area, 26, 4);
  const [name, blanks] = cutLeft(top, 100);
  return [
    design.lettering.line("Tally sheet", name, { size: 17, colour: design.inks.text, align: "left" }),
    ...blanksToFill(design, blanks),
    ...(design.variant.showsText ? items : balls)(design, rest),
  ];
}
