import { cluesOfGame, unusedLetters } from "@fairdraw/core/bingo/cards";
import { callOrder } from "@fairdraw/core/bingo/evening";
import { sealOf } from "@fairdraw/core/random";
import type { RoomWords } from "@fairdraw/core/room-words";
import { listInWords } from "@fairdraw/core/words";
import type { CallSheetOrder } from "../call-sheet-order.ts";
import { type Area, type Mark, type Page, type Pages, pageOf } from "../drawing.ts";
import { ImageChecker } from "../images.ts";
import type { Typeface } from "../typeface.ts";
import { cutBottom, cutRight, cutTop, inset } from "./areas.ts";
import { gameBand } from "./book-page.ts";
import { indexOfSquares, tableOfCalls } from "./call-rows.ts";
import { type Design, designOf, findingsOf } from "./design.ts";
import { flow } from "./flow.ts";
import { type PrintedGame, printedGames } from "./games.ts";
import { placeLogo } from "./headings.ts";
import { hueOfGame } from "./inks.ts";
import { MARGIN, paperArea } from "./paper.ts";

/** A game gets the largest of these at which it takes the fewest pages. */
const SIZES = { usual: [20, 15, 12.5, 11.5, 10, 9], large: [24, 20, 16] };
const CHECKING = "To check a claim, look up each square. It counts if its call has been ticked";
const SMALL = 8;

function head(design: Design, area: Area): Mark[] {
  const { lettering, inks, title, set, sponsor } = design;
  const [top, under] = cutTop(area, 12, 2);
  const [setArea, kind] = cutRight(top, 0.5 * top.width);
  const [logo, names] = placeLogo(design, under);
  const [sponsorArea, titleArea] = cutBottom(names, sponsor === "" ? 0 : 11);
  return [
    lettering.line("CALL SHEET", kind, { size: 10, colour: inks.usualHue.deep, align: "left" }),
    ...(set === "" ? [] : [lettering.line(`Set ${set}`, setArea, { size: 10, colour: inks.softText, align: "right" })]),
    ...logo,
    ...lettering.block(title || "Bingo", titleArea, { size: 26, colour: inks.text, align: "left" }),
    ...lettering.block(sponsor, sponsorArea, { size: SMALL, colour: inks.softText, align: "left" }),
  ];
}

/** The lines from which anyone can make the same order again, and the room that they leave. */
function proof({ lettering, wording, inks }: Design, seed: string, word: string, area: Area): [Mark[], rest: Area] {
  const lines = [
    `Seal: ${sealOf(seed)}`,
    `Seed: ${wording.exactly(seed)}`,
    ...(word === "" ? [] : [`Word: ${wording.exactly(word)}`]),
    "Show the seal before the game, and the seed after it. With the seed, “fairdraw bingo calls” gives this order again.",
  ];
  let rest = area;
  const marks = lines.toReversed().flatMap((line) => {
    const [place, over] = cutBottom(rest, lettering.heightFor(line, area.width, 11, 100));
    rest = over;
    return lettering.block(line, place, { size: SMALL, colour: inks.softText, align: "left" });
  });
  return [marks, cutBottom(rest, 8)[1]];
}

function pagesOfGame(order: CallSheetOrder, design: Design, game: PrintedGame, place: number): (() => Page)[] {
  const { variant, wording, words, inks } = design;
  const [seed, { word }] = [order.seeds[place], order];
  const passedOver = order.evening.games[place].passOver ? unusedLetters(game.patterns) : [];
  const calls = callOrder(seed, word, variant, passedOver);
  const clueOf = cluesOfGame(variant, seed, word);
  const clues = clueOf && wording.prepareAll(calls.map(clueOf), "The list", "list");

  const paper = paperArea(order.paper);
  const [headArea, underHead] = cutTop(inset(paper, 1.6 * MARGIN), 46, 4);
  const [bandArea, underBand] = cutTop(underHead, 42, 4);
  const [foot, body] = order.showsProof ? proof(design, seed, word, underBand) : [[], underBand];
  const heading = [
    variant.playsSongs
      ? "Play them in this order"
      : clues
        ? "Read out the clues in this order"
        : "Call them in this order",
    ", and tick each one",
    passedOver.length > 0 ? `. Balls under ${listInWords(passedOver)} are passed over` : "",
  ].join("");
  const bodies = SIZES[order.look === "high-contrast" ? "large" : "usual"]
    .map((size) => [
      { heading, ...tableOfCalls(design, calls, clues, body.width, size) },
      { heading: CHECKING, ...indexOfSquares(design, calls, body.width, 0.9 * size) },
    ])
    .map((tables) => flow(design, tables, body))
    .reduce((best, other) => (other.length < best.length ? other : best));

  const hue = order.evening.bookPages === null ? inks.usualHue : hueOfGame(inks, place % order.evening.bookPages);
  const band = gameBand(design, { ...game, heading: words.say("game-number", { game: place + 1 }) }, bandArea, hue);
  return bodies.map((draw, page) => () => {
    const label = bodies.length > 1 ? [band.label(`Page ${page + 1} of ${bodies.length}`)] : [];
    return pageOf(paper, [...head(design, headArea), ...band.blank, ...label, ...draw(), ...foot]);
  });
}

/**
 * Lays out the sheets from which a host calls an evening with no screen. Each game starts a page.
 * @param words In the evening's language, for what is read out.
 * @throws `InputError` if there is no font for a character, or an image is damaged.
 */
export function layOutCallSheets(
  order: CallSheetOrder,
  typeface: Typeface,
  words: RoomWords,
  images: ImageChecker = new ImageChecker(),
): Pages {
  const design = designOf(order, typeface, words, images, true);
  const pages = printedGames(order.evening, design).flatMap((game, place) => pagesOfGame(order, design, game, place));
  return {
    ...findingsOf(design),
    title: `Call sheets for ${design.title || "bingo"}`,
    language: "en",
    count: pages.length,
    page: (place) => pages[place](),
  };
}
