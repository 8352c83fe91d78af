import { attempt, checkText } from "@fairdraw/core/base";
import { patternIn } from "@fairdraw/core/bingo/cards";
import type { EveningSettings, Stage } from "@fairdraw/core/bingo/evening";
import { type Variant, variantOf } from "@fairdraw/core/bingo/variants";
import { parsePrize } from "@fairdraw/core/money";

/** A grid's five rows, and the words after it, may have commas between them. */
const LONGEST_PATTERN = 8;
/** What follows the comma in `1,500`, `1,000 voucher` or `12,50 €`. */
const REST_OF_A_NUMBER = /^\d{3}(?!\d)|^\d{1,2} ?[^\s\d-]{0,3}\s*$/;

/** How many of these pieces make up the pattern that they start with; 0 if they start with none. */
function patternLength(pieces: readonly string[], variant: Variant): number {
  for (let length = Math.min(LONGEST_PATTERN, pieces.length); length > 0; length--) {
    if (pieces.slice(0, length - 1).some((piece) => piece.includes("="))) continue;
    if (attempt(() => patternIn(variant, pieces.slice(0, length).join(",").split("=")[0])).ok) return length;
  }
  return 0;
}

/** Cuts a game at its commas, except those in a grid or a number. */
function splitAtCommas(text: string, variant: Variant): string[] {
  const pieces = text.split(",");
  const stages: string[] = [];
  while (pieces.length > 0) {
    let stage = pieces.splice(0, patternLength(pieces, variant) || 1).join(",");
    while (/=.*\d$/.test(stage) && REST_OF_A_NUMBER.test(pieces[0] ?? "") && patternLength(pieces, variant) === 0) {
      stage += `,${pieces.shift()}`;
    }
    stages.push(stage);
  }
  return stages;
}

/**
 * Reads the stages of a game, written `PATTERN[=PRIZE],…`. If it has a semicolon, only semicolons end its stages, so that
 * a prize's words can hold commas.
 * @throws {@link InputError} for a pattern or a prize that is unclear.
 */
export function parseStages(text: string, settings: Pick<EveningSettings, "balls" | "list" | "currency">): Stage[] {
  const variant = variantOf(settings);
  const game = checkText(text, "A game", "games");
  const stages = game.includes(";") ? game.replace(/;\s*$/, "").split(";") : splitAtCommas(game, variant);
  return stages.map((stage) => {
    const [pattern, ...prize] = stage.split("=");
    return { pattern: patternIn(variant, pattern).name, prize: parsePrize(prize.join("="), settings.currency) };
  });
}
