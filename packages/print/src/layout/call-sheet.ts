import type { Area, Mark } from "../drawing.ts";
import { boxes, cellsOf, cutLeft, cutTop, type Division, inset, rulesOf } from "./areas.ts";
import { type Design, letterTiles } from "./design.ts";

const HEADING = 20;
const GAP = 10;
const CALLS_IN_A_ROW = 15;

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
  const { board: rows, letters } = design.variant;
  const division = { rows: rows.length, columns: Math.max(...rows.map((row) => row.length)) };
  const [side, numbers] = letters.length > 0 ? cutLeft(area, area.width / (division.columns + 1), 3) : [area, area];
  const cells = cellsOf(numbers, division);
  const style = { size: Math.min(16, 0.7 * cells[0].height), colour: design.inks.text };
  return [
    ...letterTiles(design, cellsOf(side, { ...division, columns: 1 })),
    ...table(design, numbers, division),
    ...rows.flatMap((balls, row) =>
      balls.map((ball, column) => design.lettering.line(`${ball}`, cells[row * division.columns + column], style)),
    ),
  ];
}

function callBoxes(design: Design, area: Area): Mark[] {
  const { count: balls } = design.variant;
  const division = { rows: Math.ceil(balls / CALLS_IN_A_ROW), columns: CALLS_IN_A_ROW };
  const style = { size: 6, colour: design.inks.softText, align: "left" } as const;
  const corners = cellsOf(area, division).map((cell) => cutTop(inset(cell, 2.5), 6)[0]);
  return [
    ...table(design, area, division),
    ...corners.slice(0, balls).map((corner, call) => design.lettering.line(`${call + 1}`, corner, style)),
  ];
}

/** A sheet for one game with a real cage: every ball to cross off, and a box for each call. */
export function callSheet(design: Design, area: Area): Mark[] {
  const style = { size: 11, colour: design.inks.text, align: "left" } as const;
  const [top, underTop] = cutTop(area, 26, 4);
  const [name, blanks] = cutLeft(top, 100);
  const [upper, lower] = cutTop(underTop, (underTop.height - GAP) / 2, GAP);
  const [[boardHeading, boardArea], [callsHeading, callsArea]] = [cutTop(upper, HEADING), cutTop(lower, HEADING)];
  return [
    design.lettering.line("Call sheet", name, { ...style, size: 17 }),
    ...blanksToFill(design, blanks),
    design.lettering.line("Cross off each ball as it comes out", boardHeading, style),
    ...board(design, boardArea),
    design.lettering.line("Write the balls down in order", callsHeading, style),
    ...callBoxes(design, callsArea),
  ];
}
