import { findOuts, type HoldemOdds, type KnownCards, rarityNote, type Showdown } from "@fairdraw/core/poker";
import { type Card, formatCards, formatHands } from "@fairdraw/core/poker/deck";
import { formatCount, formatOddsChance, formatRarity, say } from "@fairdraw/core/words";

/** Rows of cells as lines with the columns aligned. From the column `firstNumber` on they are aligned to the right. */
function inColumns(rows: readonly string[][], firstNumber: number = Number.POSITIVE_INFINITY): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    cell[column < firstNumber ? "padEnd" : "padStart"](widths[column]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}

function labelled(label: string, cards: readonly Card[]): string[] {
  return cards.length === 0 ? [] : [`${label}: ${formatCards(cards)}`];
}

/** Who won. A person is first told what the rarities mean; a script gets the lines that it knows. */
function closingLines(result: Showdown): string[] {
  return [...(process.stdout.isTTY ? [say(rarityNote(result))] : []), result.verdict];
}

/** Each hand with its name, the five cards that play and its rarity, and then who won. */
export function showdownLines(result: Showdown): string[] {
  const { hands, board } = result;
  const hasChoice = board.length > 0 || hands.some(({ cards, best }) => cards.length > best.length);
  const rows = hands.map(({ cards, name, best, chance }, seat) => [
    `Player ${seat + 1}:`,
    ...(hasChoice ? [formatCards(cards), "plays"] : []),
    formatCards(best),
    `${name} (${formatRarity(chance)})`,
  ]);
  return [...labelled("Board", board), ...inColumns(rows), ...closingLines(result)];
}

/** A deal as `dealPokerHand` lays it out, and then its showdown. */
export function dealLines(result: Showdown): string[] {
  const names = result.hands.map(
    ({ name, chance }, seat) => `Player ${seat + 1} shows: ${name} (${formatRarity(chance)})`,
  );
  return [formatHands(result.hands.map(({ cards }) => cards)), "", ...names, ...closingLines(result)];
}

/** The chances of each hand with the counts behind them, the outs if there are any, and the method. */
export function oddsLines(known: KnownCards, odds: HoldemOdds): string[] {
  const share = (count: number): string[] => [formatOddsChance(count / odds.deals, odds), `(${formatCount(count)})`];
  const rows = odds.hands.map(({ equity, wins, ties }, seat) => [
    `Player ${seat + 1}:`,
    formatCards(known.hands[seat]) || "random",
    "equity",
    formatOddsChance(equity, odds),
    "wins",
    ...share(wins),
    "ties",
    ...share(ties),
  ]);
  const outs = (findOuts(known) ?? []).flatMap((hand, seat) => [
    `Player ${seat + 1}: ${say(hand)}`,
    ...labelled("  To lead", hand.toLead),
    ...labelled("  To tie", hand.toTie),
  ]);
  const shared = [...labelled("Board", known.board), ...labelled("Dead", known.dead)];
  return [
    ...shared,
    ...inColumns(rows, 2),
    say({ code: "odds-method", ...odds }),
    ...(outs.length > 0 ? ["", ...outs] : []),
  ];
}
