import {
  type BingoCard,
  CARD_SIZE,
  type CardResult,
  LETTERS,
  type Pattern,
  pictureRows,
} from "@fairdraw/core/bingo/cards";
import { renderUnicodeCompact } from "uqr";

/** How {@link cardLines} and the screen's card mark their numbers. */
export function cardLegend({ wins }: CardResult): string {
  return wins ? "(called)  [winning shape]" : "(called)  <missing>";
}

/** The numbers of the shape that won; none if the card does not win. */
export function winningNumbers(card: BingoCard, { wins, squares }: CardResult): number[] {
  return wins ? squares.flatMap((square) => card.rows.flat()[square] ?? []) : [];
}

/** A checked card as plain text, with its legend. */
export function cardLines(card: BingoCard, result: CardResult, calls: readonly number[]): string[] {
  const isTicket = card.rows.length === CARD_SIZE[90].rows;
  const winning = winningNumbers(card, result);
  const square = (number: number | null): string => {
    if (number === null) return isTicket ? "  . " : "Free";
    const digits = String(number).padStart(2);
    if (winning.includes(number)) return `[${digits}]`;
    if (result.missing.includes(number)) return `<${digits}>`;
    return calls.includes(number) ? `(${digits})` : ` ${digits} `;
  };
  const heading = isTicket ? [] : [LETTERS.map((letter) => `  ${letter} `)];
  const rows = [...heading, ...card.rows.map((row) => row.map(square))];
  return [...rows.map((row) => row.join(" ").trimEnd()), cardLegend(result)];
}

/** One of a pattern's shapes as rows of `X` and `.`, with a space between squares. */
export function patternRows({ shapes, balls }: Pattern): string[] {
  const { rows, columns } = CARD_SIZE[balls];
  return pictureRows(shapes[0], rows, columns).map((row) => [...row].join(" "));
}

/** The most that a QR code holds. */
const QR_BYTES = 2953;

/** A QR code for a dark ground, two rows of it to a line; `null` if the text is too long for one. */
export function qrLines(text: string): string[] | null {
  return Buffer.byteLength(text) > QR_BYTES ? null : renderUnicodeCompact(text, { border: 2 }).split("\n");
}
