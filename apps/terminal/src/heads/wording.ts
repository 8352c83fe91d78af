import type { CountHeadsView, Player } from "@fairdraw/core/count-heads";
import { describePiece, formatAmount, type Piece } from "@fairdraw/core/money";
import { countOf, formatCount } from "@fairdraw/core/words";

/** The rules in short. */
export const RULES =
  "You and the computer take turns to fill a piggy bank, add one more coin and one more bill if they fit, " +
  "shake it and tip it out. Whoever lands more heads in all wins. What the pieces are worth does not count.";

/** What the screen calls each side. */
export const PLAYER_NAMES: Record<Player, string> = { user: "You", computer: "Computer" };

/** A coin in round brackets and a bill in square ones: `(25¢)`, `[$100]`. */
export function pieceLabel({ kind, cents }: Piece): string {
  return kind === "coin" ? `(${cents}¢)` : `[$${cents / 100}]`;
}

/** What has just happened, in a sentence. */
export function narrate({ lastStep, next, player, round, rounds, result }: CountHeadsView): string {
  if (result) {
    const scores = [result.userHeads, result.computerHeads].sort((a, b) => b - a).map(formatCount);
    const verdict = { user: "You win", computer: "The computer wins", tie: "It's a tie" }[result.winner];
    return `${verdict}, ${scores.join(" to ")}!`;
  }
  if (next === "pass") {
    const { heads, tossed, headsCents } = rounds[round - 1];
    const worth = formatAmount(headsCents);
    return `${PLAYER_NAMES[player]} landed ${countOf(heads, "head")} out of ${formatCount(tossed)}, worth ${worth}.`;
  }
  switch (lastStep.type) {
    case "added":
      return `Added ${formatAmount(lastStep.piece.cents)} to the piggy bank.`;
    case "full":
      return "No more room in the piggy bank!";
    case "shaken":
      return "Well shaken. Now tip it out.";
    case "tossed":
      return `${describePiece(lastStep.piece)}.`;
    default:
      return `${player === "user" ? "Your" : "The computer's"} turn. Press Enter to fill the piggy bank.`;
  }
}
