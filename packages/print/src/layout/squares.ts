import type { BingoCard } from "@fairdraw/core/bingo/cards";
import { isEmoji, type SquareFace } from "@fairdraw/core/bingo/variants";
import type { Area, Mark } from "../drawing.ts";
import { hasEmoji } from "../emoji.ts";
import { cutBottom, inset } from "./areas.ts";
import type { Design, Misfit } from "./design.ts";

/** Every item of a list, drawn once for squares of one size, from the square's own corner. */
export interface Squares {
  /** From item 1 on. */
  marks: readonly (readonly Mark[])[];
  misfits: Misfit[];
}

/** A square's drawing, and the text that is yet to be set in the room that this leaves. */
interface Plan {
  art: Mark[];
  text: string;
  room: Area;
  isCaption: boolean;
}

/** In shares of a square's side: the largest text, and the size that a short one keeps however long the others are. */
const [LARGEST, SHORT] = [0.42, 0.17];
/** The share of a list's texts that may be smaller than the rest. */
const SMALLER = 0.25;

/** A card's numbers, each in the middle of its cell. */
export function numbersIn({ lettering, inks }: Design, cells: readonly Area[], { rows }: BingoCard): Mark[] {
  const [{ width, height }] = cells;
  const style = {
    size: inks.numberShare * Math.min(1.1 * height, width / lettering.typeface.width("88")),
    colour: inks.text,
  };
  return rows
    .flat()
    .flatMap((number, square) => (number === null ? [] : lettering.line(`${number}`, cells[square], style)));
}

/** A text such as `🐶 dog` as its emoji and its caption. Either may be empty. */
export function emojiAndCaption(text: string): [emoji: string, caption: string] {
  const words = text.split(" ");
  const isPicture = (word: string): boolean => isEmoji(word) && hasEmoji(word);
  if (words.every(isPicture)) return [text, ""];
  if (words.filter(hasEmoji).length !== 1) return ["", text];
  if (isPicture(words[0])) return [words[0], words.slice(1).join(" ")];
  return isPicture(words[words.length - 1]) ? [words[words.length - 1], words.slice(0, -1).join(" ")] : ["", text];
}

function planOf({ lettering, inks }: Design, { picture, hidesText, ...face }: SquareFace, inner: Area): Plan {
  const [emoji, text] = picture ? ["", hidesText ? "" : face.text] : emojiAndCaption(face.text);
  if (!picture && !emoji) return { art: [], text, room: inner, isCaption: false };
  const { width, height } = inner;
  const least = Math.max(inks.smallestText, 0.13 * Math.min(width, height));
  const under = text === "" ? 0 : lettering.heightFor(text, width, 0.22 * height, 0.55 * height, least);
  const [room, area] = cutBottom(inner, under);
  const art: Mark[] = picture
    ? [{ kind: "picture", source: picture, area }]
    : lettering.block(emoji, area, { size: 0.76 * Math.min(area.width, area.height), colour: inks.text });
  return { art, text, room, isCaption: true };
}

/** Fits a list's items to a square. Most texts get one size, so that a card looks even, and long ones get less. */
export function drawSquares(design: Design, { width, height }: Area): Squares {
  const { lettering, inks } = design;
  const side = Math.min(width, height);
  const inner = inset({ x: 0, y: 0, width, height }, 0.055 * side);
  const plans = design.faces.map((face) => planOf(design, face, inner));
  const floor = inks.smallestText;
  const sizes = plans
    .filter(({ isCaption }) => !isCaption)
    .map(({ text, room }) => lettering.fit(text, room, { size: LARGEST * side, floor }).size)
    .sort((a, b) => a - b);
  const usual = Math.max(SHORT * side, sizes[Math.floor(SMALLER * sizes.length)] ?? 0);
  const misfits: Misfit[] = [];
  const marks = plans.map(({ art, text, room, isCaption }, place) => {
    const style = { size: Math.max(floor, isCaption ? 0.14 * side : usual), floor, colour: inks.text };
    const fit = lettering.fit(text, room, style);
    if (fit.size < floor || fit.splitsWord)
      misfits.push({ item: place + 1, fault: fit.size < floor ? "tiny" : "split" });
    return [...art, ...lettering.block(text, room, style, fit)];
  });
  return { marks, misfits };
}
