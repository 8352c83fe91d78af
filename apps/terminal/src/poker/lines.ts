import { type FoldedShowdown, potFacts, rarityNote, type Settlement, type Showdown } from "@fairdraw/core/poker";
import { type Card, formatCards, formatHands } from "@fairdraw/core/poker/deck";
import { formatCount, formatRarity, say } from "@fairdraw/core/words";

/** Rows of cells as lines with the columns aligned. From the column `firstNumber` on they are aligned to the right. */
export function inColumns(rows: readonly string[][], firstNumber: number = Number.POSITIVE_INFINITY): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number): string =>
    cell[column < firstNumber ? "padEnd" : "padStart"](width(column));
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}

/** Some cards after their label, or no line if there are none. */
export function labelled(label: string, cards: readonly Card[]): string[] {
  return cards.length === 0 ? [] : [`${label}: ${formatCards(cards)}`];
}

/** Who won. A person is first told what the rarities mean; a script gets the lines that it knows. */
function closingLines(result: FoldedShowdown): string[] {
  return [...(process.stdout.isTTY ? [say(rarityNote(result))] : []), result.verdict];
}

/** Each pot, any bet that goes back, and what each player takes from the table. */
export function potLines(settlement: Settlement): string[] {
  const payouts = settlement.payouts.map((chips, seat) => [`Player ${seat + 1} gets`, formatCount(chips)]);
  return [...potFacts(settlement).map(say), "", ...inColumns(payouts, 1)];
}

/** Each hand with its name, the five cards that play and its rarity, then who won, and then any pots. */
export function showdownLines(result: FoldedShowdown | Settlement): string[] {
  const { hands, board } = result;
  const hasChoice = board.length > 0 || hands.some((hand) => hand && hand.cards.length > hand.best.length);
  const rows = hands.map((hand, seat) => {
    if (hand === null) return [`Player ${seat + 1}:`, "fold"];
    const choice = hasChoice ? [formatCards(hand.cards), "plays"] : [];
    return [`Player ${seat + 1}:`, ...choice, formatCards(hand.best), `${hand.name} (${formatRarity(hand.chance)})`];
  });
  const pots = "pots" in result ? ["", ...potLines(result)] : [];
  return [...labelled("Board", board), ...inColumns(rows), ...closingLines(result), ...pots];
}

/** A deal as `dealPokerHand` lays it out, and then its showdown. */
export function dealLines(result: Showdown): string[] {
  const names = result.hands.map(
    ({ name, chance }, seat) => `Player ${seat + 1} shows: ${name} (${formatRarity(chance)})`,
  );
  return [formatHands(result.hands.map(({ cards }) => cards)), "", ...names, ...closingLines(result)];
}
