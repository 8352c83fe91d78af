import type { CountHeadsResult, CountHeadsView, Player } from "@fairdraw/core/count-heads";
import { formatAmount, type Piece } from "@fairdraw/core/money";
import { countOf, formatCount } from "@fairdraw/core/words";

/** What the screen calls each side. */
export const PLAYER_NAMES: Readonly<Record<Player, string>> = { user: "You", computer: "Computer" };

/** Who won, in a few words. */
export const VERDICTS: Readonly<Record<CountHeadsResult["winner"], string>> = {
  user: "You win!",
  computer: "The computer wins.",
  tie: "It's a tie!",
};

/** Such as `nickel` or `$20 bill`. */
export function pieceName({ kind, name, cents }: Piece): string {
  return kind === "coin" ? name.toLowerCase() : `$${cents / 100} bill`;
}

function score({ heads }: CountHeadsView): string {
  return `You have ${countOf(heads.user, "head")}, and the computer has ${formatCount(heads.computer)}.`;
}

/** Where the game stands, as a sentence or two. */
export function commentOn(view: CountHeadsView): string {
  const { result, next, lastStep, player, bank, rounds } = view;
  if (result) return `${VERDICTS[result.winner]} ${score(view)}`;
  if (next === "pass") {
    const { heads, tossed, headsCents } = rounds[rounds.length - 1];
    return `${formatCount(heads)} of ${formatCount(tossed)} landed heads, worth ${formatAmount(headsCents)}. ${score(view)}`;
  }
  switch (lastStep.type) {
    case "added":
      return `In goes a ${pieceName(lastStep.piece)}. The bank holds ${countOf(bank.length, "piece")}.`;
    case "full":
      return `No more room: the bank is full, with ${countOf(bank.length, "piece")}.`;
    case "shaken":
      return "The bank is well shaken.";
    case "tossed":
      return `A ${pieceName(lastStep.piece)} lands ${lastStep.piece.heads ? "heads" : "tails"}.`;
    default:
      return player === "user" ? "It is your turn." : "It is the computer's turn.";
  }
}
