import { type BallCount, parsePattern } from "@fairdraw/core/bingo";
import { parsePrize, type Stage } from "@fairdraw/core/caller";
import { attempt, checkText } from "@fairdraw/core/input";
import type { CurrencyCode } from "@fairdraw/core/money";

/** A grid's five rows, and the words after it, may have commas between them. */
const LONGEST_PATTERN = 8;
/** What follows the comma in `1,500`, `1,000 voucher` or `12,50 €`. */
const REST_OF_A_NUMBER = /^\d{3}(?!\d)|^\d{1,2} ?[^\s\d-]{0,3}\s*$/;

/** How many of these pieces make up the pattern that they start with; 0 if they start with none. */
function patternLength(pieces: readonly string[], balls: BallCount): number {
  for (let length = Math.min(LONGEST_PATTERN, pieces.length); length > 0; length--) {
    if (pieces.slice(0, length - 1).some((piece) => piece.includes("="))) continue;
    if (attempt(() => parsePattern(pieces.slice(0, length).join(",").split("=")[0], balls)).ok) return length;
  }
  return 0;
}

/** Anything else is read as a pattern, so that a misspelt one is refused and not taken for more of the prize. */
function goesOn(prize: string, piece: string): boolean {
  if (piece.includes("=")) return false;
  if (/\d$/.test(prize) && REST_OF_A_NUMBER.test(piece)) return true;
  return /\p{L}{4}|^\D+$/u.test(prize) && piece.startsWith(" ");
}

/**
 * Reads the stages of a game, written `PATTERN[=PRIZE],…`. A comma may also stand in a grid, in an amount, and with a
 * space after it in a prize's words.
 * @throws {@link InputError} for a pattern or a prize that is unclear.
 */
export function parseStages(text: string, balls: BallCount, currency: CurrencyCode): Stage[] {
  const pieces = checkText(text, "A game", "games").split(",");
  const stages: Stage[] = [];
  while (pieces.length > 0) {
    const [pattern, ...afterSign] = pieces
      .splice(0, patternLength(pieces, balls) || 1)
      .join(",")
      .split("=");
    let prize = afterSign.join("=");
    while (pieces.length > 0 && goesOn(prize, pieces[0]) && patternLength(pieces, balls) === 0) {
      prize += `,${pieces.shift()}`;
    }
    stages.push({ pattern: parsePattern(pattern, balls).name, prize: parsePrize(prize, currency) });
  }
  return stages;
}
