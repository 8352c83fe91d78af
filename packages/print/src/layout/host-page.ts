import { attempt } from "@fairdraw/core/base";
import { CardSet } from "@fairdraw/core/bingo/cards";
import { eveningLink } from "@fairdraw/core/records";
import { say } from "@fairdraw/core/words";
import { encode } from "uqr";
import { type Area, type Mark, type Page, pageOf } from "../drawing.ts";
import { describeOrder, type PrintOrder } from "../order.ts";
import { isCutIntoBooks } from "../sheets.ts";
import { boxes, cellsOf, cutLeft, cutTop, inset } from "./areas.ts";
import { cageSheet } from "./cage-sheet.ts";
import type { Design } from "./design.ts";
import { printedGames } from "./games.ts";
import { placeLogo } from "./headings.ts";
import { BLACK } from "./inks.ts";
import { MARGIN, paperArea } from "./paper.ts";

const QR_SIDE = 170;
/** At this length a module of the QR code is 0.44 mm wide, about the least that a phone reads from an office printer. */
const LONGEST_LINK = 1_700;
const CUTTING =
  "To make the books, take this page off and cut the stack along the dashes. Put the piles together in reading " +
  "order, with the top left one uppermost. The books then come off the top, one after another.";

/** A QR code that fills a square. It needs clear paper round it. */
function qrCode(text: string, square: Area): Mark {
  // A long text gets the least error correction, which keeps its modules large enough to scan.
  const { data, size } = encode(text, { border: 0, ecc: text.length > 400 ? "L" : "M" });
  const isDark = data.flat();
  const modules = cellsOf(square, { rows: size, columns: size }).filter((_, place) => isDark[place]);
  return boxes(modules, { fill: BLACK });
}

function setUpCode({ evening }: PrintOrder, site: string, design: Design, area: Area): Mark[] {
  const { lettering, wording, inks, logo, faces } = design;
  const link = attempt(() => eveningLink(site, evening));
  const [square, under] = cutTop(area, area.width, 14);
  if (!link.ok || link.value.length > LONGEST_LINK) {
    const excuse = say({ code: "too-long-for-host-page" });
    wording.warnings.push(excuse);
    return [
      boxes(square, { radius: 8, pen: { colour: inks.rule, width: 0.5 } }),
      ...lettering.block(excuse, inset(square, 14), { size: 10, colour: inks.softText }),
    ];
  }
  const hasImages = logo !== null || faces.some(({ picture }) => picture);
  const [words, address] = cutTop(under, 12);
  return [
    qrCode(link.value, square),
    lettering.line(`Scan to set up this evening${hasImages ? ", without its pictures" : ""}`, words, {
      size: 10,
      colour: inks.text,
    }),
    ...lettering.block(site, address, { size: 8, colour: inks.softText }),
  ];
}

function contents(order: PrintOrder, { variant }: Design): string {
  const { evening, cards, from, count } = order;
  const set = new CardSet(evening.set, evening);
  const ends = evening.bookPages === null ? cards.map((card) => set.idOf(card)) : [from, from + count - 1];
  const kind = variant.showsText ? variant.summary : `${variant.adjective} bingo`;
  return `${kind}. ${describeOrder(order)}, numbered ${(count === 1 ? ends.slice(1) : ends).join(" to ")}.`;
}

function summary(order: PrintOrder, design: Design, area: Area): Mark[] {
  const { lettering, inks, words, title, set, sponsor } = design;
  const hue = inks.usualHue;
  const plain = { colour: inks.text, align: "left" } as const;
  const [name, underName] = cutTop(area, 12, 2);
  const [head, underTitle] = cutTop(underName, 54, 4);
  const [logo, names] = placeLogo(design, head, 3);
  const [titleArea, sponsorArea] = cutTop(names, sponsor === "" ? 54 : 38);
  const [panel, underPanel] = cutTop(underTitle, 68, 6);
  const [codeName, code] = cutTop(inset(panel, 12, 8), 14);
  const [what, gamesArea] = cutTop(underPanel, 20);
  const games = printedGames(order.evening, design).map(({ caption }, place) =>
    words.say("game-with-stages", { game: place + 1, stages: caption }),
  );
  return [
    lettering.line("HOST’S PAGE", name, { ...plain, size: 10, colour: hue.deep }),
    ...lettering.block(title || "Bingo", titleArea, { ...plain, size: 26 }),
    ...logo,
    ...lettering.block(sponsor, sponsorArea, { ...plain, size: 10, colour: inks.softText }),
    boxes(panel, { radius: 8, fill: hue.pale, pen: { colour: hue.deep, width: 1 } }),
    lettering.line("The set’s code, for checking claims", codeName, { ...plain, size: 10 }),
    lettering.line(set, code, { ...plain, size: 32 }),
    lettering.line(contents(order, design), what, { ...plain, size: 11 }),
    ...lettering.block(games.join(" "), gamesArea, { ...plain, size: 10, colour: inks.softText }),
  ];
}

/** The host's page: the set's code, the games, a QR code that sets up the evening, and a sheet to note calls on. */
export function hostPage(order: PrintOrder, design: Design): Page {
  const paper = paperArea(order.paper);
  const [top, underTop] = cutTop(inset(paper, 1.8 * MARGIN), QR_SIDE + 44, 10);
  const [left, right] = cutLeft(top, top.width - QR_SIDE - 24, 24);
  const cutting = isCutIntoBooks(order) ? CUTTING : "";
  const [advice, rest] = cutTop(underTop, cutting ? 30 : 0, 10);
  const marks = [
    ...summary(order, design, order.site === null ? top : left),
    ...(order.site === null ? [] : setUpCode(order, order.site, design, right)),
    ...design.lettering.block(cutting, advice, { size: 10, colour: design.inks.text, align: "left" }),
    ...cageSheet(design, rest),
  ];
  return pageOf(paper, marks);
}
