import { ENGLISH, type RoomWords } from "@fairdraw/core/room-words";
import { say } from "@fairdraw/core/words";
import { type Area, type Mark, type Pages, pageOf } from "../drawing.ts";
import type { Paper } from "../order.ts";
import type { Typeface } from "../typeface.ts";
import { cellsOf, cutBottom, cutRight, cutTop, inset } from "./areas.ts";
import { flow, type Row, type Table } from "./flow.ts";
import { INKS, type Inks } from "./inks.ts";
import { Lettering, LINE_HEIGHT, type TextStyle } from "./lettering.ts";
import { MARGIN, paperArea } from "./paper.ts";
import { Wording } from "./wording.ts";

/** Some text in a row, with its share of the row's width. */
export interface Cell {
  text: string;
  share: number;
  align?: TextStyle["align"];
  isSoft?: boolean;
}

/** A table under its heading. */
export type Section = Table & { heading: string };

const CELL_GAP = 8;
const MOST_LINES_IN_A_ROW = 12;

/** A paper of tables under a title, such as a certificate or a statement. */
export class Document {
  readonly lettering: Lettering;
  readonly wording: Wording;
  readonly words: RoomWords;
  readonly inks: Inks = INKS.colour;
  /** Where the tables go, on every page. */
  readonly body: Area;
  readonly #paper: Area;
  readonly #head: Area;
  readonly #foot: Area;
  readonly #lacking = new Set<string>();

  constructor(paper: Paper, typeface: Typeface, words: RoomWords = ENGLISH) {
    this.words = words;
    this.lettering = new Lettering(typeface);
    this.wording = new Wording(typeface);
    this.#paper = paperArea(paper);
    const [head, underHead] = cutTop(inset(this.#paper, 2.2 * MARGIN), 52, 8);
    [this.#foot, this.body] = cutBottom(underHead, 12, 8);
    this.#head = head;
  }

  /** A row of cells under a thin line, as tall as its longest text needs. */
  row(cells: readonly Cell[], width: number, size: number): Row {
    const { lettering, inks } = this;
    const room = width - CELL_GAP * (cells.length - 1);
    const texts = cells.map(({ text }) => this.#printed(text));
    const line = LINE_HEIGHT * size;
    const heights = cells.map(({ share }, place) =>
      lettering.heightFor(texts[place], share * room, line, MOST_LINES_IN_A_ROW * line, size),
    );
    const draw = (area: Area): Mark[] => {
      let x = area.x;
      const words = cells.flatMap(({ share, align = "left", isSoft }, place) => {
        const cell = { ...area, x, width: share * room };
        x += cell.width + CELL_GAP;
        return lettering.block(texts[place], cell, { size, align, colour: isSoft ? inks.softText : inks.text });
      });
      return [this.rule(area, 0.3), ...words];
    };
    return { height: Math.max(...heights) + 0.55 * size, draw };
  }

  /** A row of lines to sign on, each over its label. */
  signatures(labels: readonly string[]): Row {
    const style = { size: 8.5, colour: this.inks.softText, align: "left" } as const;
    const draw = (area: Area): Mark[] =>
      cellsOf(area, { rows: 1, columns: labels.length }).flatMap((cell, place) => {
        const [label] = cutBottom(cutRight(cell, 24)[1], 16);
        return [this.rule(label, 0.8), this.lettering.line(labels[place], label, style)];
      });
    return { height: 44, draw };
  }

  /** A line along the top of an area. */
  rule({ x, y, width }: Area, weight: number): Mark {
    return { kind: "lines", lines: [[x, y, x + width, y]], pen: { colour: this.inks.rule, width: weight } };
  }

  /**
   * Sets the first of some layouts that takes the fewest pages.
   * @param footer Stands on each page, so that a loose one is known.
   */
  pages(heading: { kind: string; title: string; footer: string }, layouts: readonly Section[][]): Pages {
    const { lettering, inks, words } = this;
    const bodies = layouts
      .map((sections) => flow(this, sections, this.body))
      .reduce((best, other) => (other.length < best.length ? other : best));
    const title = this.#printed(heading.title);
    const [kindArea, titleArea] = cutTop(this.#head, 14);
    const [numberArea, footerArea] = cutRight(this.#foot, 70, CELL_GAP);
    const small = { size: 8, colour: inks.softText };
    const frame = [
      lettering.line(heading.kind.toUpperCase(), kindArea, { size: 11, colour: inks.usualHue.deep, align: "left" }),
      ...lettering.block(title, titleArea, { size: 26, colour: inks.text, align: "left" }),
      lettering.line(heading.footer, footerArea, { ...small, align: "left" }),
    ];
    const pageNumber = (place: number): Mark =>
      lettering.line(words.say("page-of-pages", { page: place + 1, pages: bodies.length }), numberArea, {
        ...small,
        align: "right",
      });
    const lacking = [...this.#lacking];
    return {
      title: `${heading.kind} · ${title}`,
      language: words.language,
      count: bodies.length,
      page: (place) => pageOf(this.#paper, [...frame, ...bodies[place](), pageNumber(place)]),
      warnings: lacking.length > 0 ? [say({ code: "printed-as-question-marks", lacking })] : [],
      needsBrowser: false,
    };
  }

  /** One name in another script must not cost a whole paper, whose numbers still tell who is meant. */
  #printed(text: string): string {
    const cleaned = this.wording.clean(text);
    const lacking = this.lettering.typeface.lacking(cleaned);
    for (const character of lacking) this.#lacking.add(character);
    return lacking.reduce((shown, character) => shown.replaceAll(character, "?"), cleaned);
  }
}
