import { range } from "@fairdraw/core/base";
import type { SquareFace, Variant } from "@fairdraw/core/bingo/variants";
import type { Area, Mark } from "../drawing.ts";
import { boxes, cutLeft, cutRight, inset, squareIn } from "./areas.ts";
import type { Design } from "./design.ts";
import { columnWidth, type Row, type Table } from "./flow.ts";
import { LINE_HEIGHT } from "./lettering.ts";
import { emojiAndCaption } from "./squares.ts";

/** What a row says, and what stands in a paler ink beside that. Both are ready to print. */
interface Entry {
  face: SquareFace;
  aside?: SquareFace;
}

/** What the rows of a table have around their entries, in a strip at one side. Lengths are for a size of 1. */
interface Margin {
  side: "left" | "right";
  width: number;
  draw: (place: number, area: Area) => Mark[];
}

/** For a size of 1: the side of a small picture, the space beside a text, and that over and under a row's text. */
const [THUMBNAIL, GAP, PADDING] = [2.3, 0.5, 0.35];
/** The share of a table's entries that should need no second line. */
const ON_ONE_LINE = 0.92;

function partsOf({ text, picture }: SquareFace): { emoji: string; caption: string; art: number } {
  const [emoji, caption] = picture ? ["", text] : emojiAndCaption(text);
  return { emoji, caption, art: picture || emoji ? THUMBNAIL + GAP : 0 };
}

/** The width that a share of some faces keep within, for a size of 1. */
function usualWidth({ lettering }: Design, faces: readonly SquareFace[], share: number = ON_ONE_LINE): number {
  const widths = faces.map(partsOf).map(({ caption, art }) => art + lettering.typeface.width(caption));
  return Math.max(1, widths.sort((a, b) => a - b)[Math.ceil(share * widths.length) - 1]);
}

function faceRow({ lettering }: Design, face: SquareFace, width: number, size: number, colour: string): Row {
  const { emoji, caption, art } = partsOf(face);
  const least = (art > 0 ? THUMBNAIL : LINE_HEIGHT) * size;
  const height = lettering.heightFor(caption, width - art * size, least, 8 * LINE_HEIGHT * size, size);
  return {
    height: height + PADDING * size,
    draw(area) {
      const [left, rest] = cutLeft(area, art * size);
      const thumbnail = squareIn(inset(cutLeft(left, THUMBNAIL * size)[0], 0, (PADDING * size) / 2));
      return [
        ...(face.picture ? [{ kind: "picture", source: face.picture, area: thumbnail } as const] : []),
        ...lettering.block(emoji, thumbnail, { size: 0.78 * THUMBNAIL * size, colour }),
        ...lettering.block(caption, rest, { size, colour, align: "left" }),
      ];
    },
  };
}

/** A table with as many columns as its entries leave room for, up to `most`. */
function tableOf(
  design: Design,
  entries: readonly Entry[],
  margin: Margin,
  width: number,
  size: number,
  most: number,
): Table {
  const { inks } = design;
  const asides = entries.flatMap(({ aside }) => aside ?? []);
  const faceWidth = usualWidth(
    design,
    entries.map(({ face }) => face),
  );
  const asideWidth = asides.length > 0 ? usualWidth(design, asides) : 0;
  const wanted = size * (margin.width + faceWidth + asideWidth + (asides.length > 0 ? 2 : 1.25) * GAP);
  const columns = range(1, most).findLast((count) => columnWidth(width, count) >= wanted) ?? 1;
  const free = columnWidth(width, columns) - size * (margin.width + GAP);
  // A number on the right stays near its own entry, where it cannot be taken for that of the next column.
  const widest =
    size *
    (usualWidth(
      design,
      entries.map(({ face }) => face),
      1,
    ) +
      GAP / 2);
  const room = margin.side === "right" ? Math.min(free, widest) : free;
  const asideRoom = asides.length > 0 ? room * Math.min(0.85, Math.max(0.2, asideWidth / (faceWidth + asideWidth))) : 0;
  const rows = entries.map(({ face, aside }, place): Row => {
    const main = faceRow(design, face, aside ? room - asideRoom - GAP * size : room, size, inks.text);
    const beside = aside && faceRow(design, aside, asideRoom, size, inks.usualHue.deep);
    return {
      height: Math.max(main.height, beside?.height ?? 0),
      draw(whole) {
        const [, area] = cutRight(whole, free - room);
        const [strip, rest] = (margin.side === "left" ? cutLeft : cutRight)(area, margin.width * size, GAP * size);
        const [right, left] = beside ? cutRight(rest, asideRoom, GAP * size) : [rest, rest];
        const { x, y, height } = area;
        return [
          {
            kind: "lines",
            lines: [[x, y + height, x + area.width, y + height]],
            pen: { colour: inks.rule, width: 0.3 },
          },
          ...margin.draw(place, strip),
          ...main.draw(left),
          ...(beside?.draw(right) ?? []),
        ];
      },
    };
  });
  return { columns, rows };
}

/** An item as it is called: a ball with its letter or its column's colour, or else what its square shows. */
function faceCalled({ variant, faces, words }: Design, item: number): SquareFace {
  if (variant.showsText) return faces[item - 1];
  const colour = variant.colours.find((_, column) => variant.columns[column].includes(item));
  return { text: colour ? `${words.say("colour-name", { colour })} ${item}` : variant.nameOf(item) };
}

/**
 * A game's calls, numbered and each with a box to tick. A clue has its answer beside it.
 * @param clues What each call is read as, ready to print.
 */
export function tableOfCalls(
  design: Design,
  calls: readonly number[],
  clues: readonly string[] | null,
  width: number,
  size: number,
): Table {
  const { lettering, inks, variant } = design;
  const entries = calls.map((item, place): Entry => {
    const face = faceCalled(design, item);
    return clues && variant.cluesOf(item).length > 0 ? { face: { text: clues[place] }, aside: face } : { face };
  });
  const margin: Margin = {
    side: "left",
    width: 1.3 + 0.8 * lettering.typeface.width(`${variant.count}.`),
    draw(place, area) {
      const [box, number] = cutLeft(area, 0.95 * size);
      return [
        boxes(squareIn(box), { radius: 0.15 * size, pen: { colour: inks.softText, width: 0.7 * inks.weight } }),
        lettering.line(`${place + 1}.`, number, { size: 0.8 * size, colour: inks.softText, align: "right" }),
      ];
    },
  };
  return tableOf(design, entries, margin, width, size, variant.count > 80 ? 6 : 5);
}

/** The items in the order in which someone looks them up: balls by number, and texts by the alphabet. */
function lookUpOrder({ variant, faces, words }: Design): number[] {
  const { compare } = new Intl.Collator(words.language, { numeric: true });
  const keys = faces.map((face) => partsOf(face).caption || face.text);
  return range(1, variant.count).sort((one, other) => compare(keys[one - 1], keys[other - 1]));
}

/** A column for each of the board's rows, or two where those are long. */
function indexColumns({ board }: Variant): number {
  return board.length === 0 ? 6 : board.length * Math.ceil(board[0].length / 15);
}

/**
 * Every square with the number of its call, for checking a claim.
 * @param calls With `null`, the numbers are left for the host to write.
 */
export function indexOfSquares(design: Design, calls: readonly number[] | null, width: number, size: number): Table {
  const { lettering, inks, variant, faces } = design;
  const items = lookUpOrder(design);
  const callOf = new Map(calls?.map((item, place) => [item, `${place + 1}`]));
  const pen = calls && inks.headings === "filled" ? undefined : { colour: inks.rule, width: 0.5 };
  const margin: Margin = {
    side: "right",
    width: calls ? 0.7 + lettering.typeface.width(`${variant.count}`) : 2.2,
    draw(place, area) {
      const box = inset(area, 0, (area.height - 1.3 * size) / 2);
      const behind = boxes(box, { radius: 0.3 * size, fill: calls ? inks.usualHue.pale : undefined, pen });
      const style = { size: 0.9 * size, colour: inks.usualHue.deep };
      return calls ? [behind, lettering.line(callOf.get(items[place]) ?? "–", box, style)] : [behind];
    },
  };
  const entries = items.map((item) => ({ face: variant.showsText ? faces[item - 1] : { text: variant.nameOf(item) } }));
  return tableOf(design, entries, margin, width, size, indexColumns(variant));
}
