import { sum } from "@fairdraw/core/base";
import { BAG_COINS } from "@fairdraw/core/money";
import {
  answerTo,
  type Challenge,
  COIN_WIDTHS,
  challengesOf,
  countingOf,
  questionOf,
  SHEET_LENGTH,
  type Sheet,
} from "@fairdraw/core/money/challenges";
import { say } from "@fairdraw/core/words";
import type { Area, Mark, Pages } from "../drawing.ts";
import type { Paper } from "../order.ts";
import type { Typeface } from "../typeface.ts";
import { boxes, cellsOf, cutBottom, cutLeft, cutRight, cutTop, inset, squareIn } from "./areas.ts";
import { Document, type Section } from "./document.ts";
import type { Row } from "./flow.ts";

const COLUMNS = 2;
const GAP = 8;
const NAME_HEIGHT = 28;
/** What a section's heading takes of the page, and a little to spare. */
const HEADING_ROOM = 24;
/** Pale enough for a photocopier. */
const METALS = { copper: { fill: "#f6d3b8", rim: "#a8602f" }, silver: { fill: "#eef1f2", rim: "#6f7d75" } };

/** A coin at the right of an area, so that it is plain which box it belongs to. */
function drawCoin({ lettering, inks }: Document, coin: number, area: Area): Mark[] {
  const { cents } = BAG_COINS[coin];
  const rim = squareIn(cutRight(area, COIN_WIDTHS[coin] * area.width)[0]);
  const face = inset(rim, 1.8);
  const metal = cents === 1 ? METALS.copper : METALS.silver;
  return [
    boxes(rim, { radius: rim.width / 2, fill: metal.fill, pen: { colour: metal.rim, width: 1 } }),
    boxes(face, { radius: face.width / 2, pen: { colour: metal.rim, width: 0.3 } }),
    lettering.line(`${cents}¢`, inset(face, 1), { size: 9.5, colour: inks.text }),
  ];
}

/** A box to write in, which on the answer sheet is filled. */
function drawBlank({ lettering, inks }: Document, area: Area, answer: string | null): Mark[] {
  const box = boxes(area, { radius: 3, pen: { colour: inks.softText, width: 0.7 } });
  return answer === null ? [box] : [box, lettering.line(answer, area, { size: 12, colour: inks.usualHue.deep })];
}

/** What a level asks for besides the coins. */
function totalOf(challenge: Challenge): { label: string; answer: string } | null {
  if (challenge.sale) return { label: "Change", answer: say({ code: "challenge-amount", cents: challenge.cents }) };
  return challenge.level === 2 ? { label: "Coins in all", answer: String(sum(answerTo(challenge))) } : null;
}

/** The question, room for working, and a box beside each coin. */
function drawChallenge(page: Document, challenge: Challenge, area: Area, isAnswered: boolean): Mark[] {
  const { lettering, inks } = page;
  const [top, rest] = cutTop(inset(area, 7, 5), challenge.sale ? 27 : 22, 2);
  const [number, question] = cutLeft(top, 20, 4);
  const [coins, middle] = cutBottom(rest, 30, 2);
  const total = totalOf(challenge);
  const [corner, working] = cutRight(middle, total ? 96 : 0, 4);
  const [blank, label] = cutRight(inset(corner, 0, (corner.height - 22) / 2), 38, 4);
  const answer = answerTo(challenge);
  const soft = { size: 8.5, colour: inks.softText };
  const written = (text: string | number): string | null => (isAnswered ? String(text) : null);
  return [
    boxes(area, { radius: 8, pen: { colour: inks.rule, width: 0.6 } }),
    boxes(squareIn(number), { radius: 4, fill: inks.usualHue.pale }),
    lettering.line(String(challenge.number), number, { size: 11, colour: inks.usualHue.deep }),
    ...lettering.block(say(questionOf(challenge)), question, { size: 12.5, colour: inks.text, align: "left" }),
    ...(isAnswered ? lettering.block(say(countingOf(challenge)), working, { ...soft, align: "left" }) : []),
    ...(total ? [lettering.line(total.label, label, { ...soft, align: "right" })] : []),
    ...(total ? drawBlank(page, blank, written(total.answer)) : []),
    ...cellsOf(coins, { rows: 1, columns: BAG_COINS.length }).flatMap((cell, coin) => {
      const [count, beside] = cutRight(cell, 22, 1.5);
      const [picture] = cutRight(beside, 27);
      return [...drawCoin(page, coin, picture), ...drawBlank(page, inset(count, 0, 4), written(answer[coin]))];
    }),
  ];
}

function nameLine(page: Document): Row {
  const draw = (area: Area): Mark[] => {
    const [date, name] = cutRight(cutTop(area, 22)[0], 150, 16);
    return Object.entries({ Name: name, Date: date }).flatMap(([text, place]) => {
      const [label, line] = cutLeft(place, 34);
      const style = { size: 10, colour: page.inks.softText, align: "left" } as const;
      return [page.lettering.line(text, label, style), page.rule(cutBottom(line, 2)[0], 0.8)];
    });
  };
  return { height: NAME_HEIGHT, draw };
}

function sideOf(sheet: Sheet, typeface: Typeface, paper: Paper, isAnswered: boolean): Pages {
  const page = new Document(paper, typeface);
  const { level } = sheet;
  const challenges = challengesOf(sheet);
  const source = `Level ${level} · Seed ${page.wording.exactly(sheet.seed)}`;
  const first = isAnswered ? [] : [nameLine(page)];
  const last = page.row([{ text: source, share: 1, isSoft: true }], page.body.width, 9);
  const draw = (area: Area): Mark[] =>
    cellsOf(inset(area, -GAP / 2, 0), { rows: SHEET_LENGTH / COLUMNS, columns: COLUMNS }).flatMap((cell, place) =>
      drawChallenge(page, challenges[place], inset(cell, GAP / 2), isAnswered),
    );
  const height = page.body.height - HEADING_ROOM - sum([...first, last].map((row) => row.height));
  const task = isAnswered ? "These are the fewest." : "Write how many of each coin.";
  const section: Section = {
    heading: `${say({ code: "challenge-rule", level })} ${task}`,
    columns: 1,
    rows: [...first, { height, draw }, last],
  };
  const heading = {
    kind: `Money bag ${isAnswered ? "answers" : "worksheet"}`,
    title: say({ code: "challenge-level", level }),
    footer: BAG_COINS.map(({ name, cents }) => `A ${name} is ${cents}¢.`).join(" "),
  };
  return page.pages(heading, [[section]]);
}

/** Lays out a sheet of money bag challenges: the page for pupils, and then the same with its answers. */
export function layOutWorksheet(sheet: Sheet, typeface: Typeface, paper: Paper): Pages {
  const sides = [false, true].map((isAnswered) => sideOf(sheet, typeface, paper, isAnswered));
  return { ...sides[0], count: sides.length, page: (place) => sides[place].page(0) };
}
