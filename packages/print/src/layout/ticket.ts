import type { Area, Mark } from "../drawing.ts";
import { boxes, cellsOf, cutBottom, cutLeft, cutTop, inset, rulesOf } from "./areas.ts";
import type { Design, Template } from "./design.ts";
import { placeLogo } from "./headings.ts";
import type { Hue } from "./inks.ts";
import { numbersIn } from "./squares.ts";

/** The most height that a row has, in widths of a column. */
const TALLEST_ROW = 1.5;

/** Lays out a ticket of a strip: its title, set and id in a band, and the grid under it. */
export function ticketTemplate(design: Design, area: Area, hue: Hue): Template {
  const { lettering, inks, variant, title, labels, sponsor } = design;
  const { rows, columns } = variant.grid;
  // The band grows with the ticket, but more slowly.
  const label = inks.labelScale * Math.min(1.6, Math.sqrt(area.height / 120));
  const titleWidth = 0.56 * area.width;
  const sponsorHeight = sponsor === "" ? 0 : lettering.heightFor(sponsor, titleWidth, 8 * label, 0.14 * area.height);
  const headHeight = lettering.heightFor(title, titleWidth, 21 * label, 0.32 * area.height) + 0.7 * sponsorHeight;
  const rowHeight = Math.min((area.height - headHeight) / rows, (TALLEST_ROW * area.width) / columns);
  const ticket = inset(area, 0, (area.height - headHeight - rows * rowHeight) / 2);

  const [head, grid] = cutTop(ticket, headHeight);
  const [names, codes] = cutLeft(inset(head, 6, 1), titleWidth, 6);
  const [logo, words] = placeLogo(design, names, 1.5);
  const [sponsorArea, titleArea] = cutBottom(words, title === "" ? words.height : sponsorHeight);
  const [setArea, idArea] = cutLeft(codes, 0.44 * codes.width, 6);
  const cells = cellsOf(grid, variant.grid);
  const weight = inks.weight * Math.max(1, area.height / 300);
  const pen = { colour: hue.deep, width: 1.2 * weight };
  const labelStyle = { colour: inks.text, align: "right" } as const;
  const isFilled = inks.headings === "filled";
  // They are drawn with each ticket, since they lie over its shaded blanks.
  const lines: Mark[] = [
    rulesOf(grid, variant.grid, { colour: isFilled ? hue.deep : inks.rule, width: 0.6 * weight }),
    boxes(grid, { pen }),
  ];

  return {
    blank: [
      ...(isFilled ? [boxes(head, { fill: hue.bright, pen })] : []),
      ...logo,
      ...lettering.block(sponsor, sponsorArea, { size: 7 * label, colour: inks.text, align: "left" }),
      ...lettering.block(title, titleArea, { size: 12 * label, colour: inks.text, align: "left" }),
      lettering.line(labels.set, setArea, { ...labelStyle, size: 8.5 * label }),
    ],
    misfits: [],
    fillIn(card) {
      const squares = card.rows.flat();
      const blanks = cells.filter((_, square) => squares[square] === null);
      const marks = [
        ...(isFilled ? [boxes(blanks, { fill: hue.pale })] : []),
        ...lines,
        ...numbersIn(design, cells, card),
        lettering.line(labels.card(card.id), idArea, { ...labelStyle, size: 13 * label }),
      ];
      return [{ x: 0, y: 0, marks }];
    },
  };
}
