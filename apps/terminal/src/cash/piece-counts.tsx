import { type CurrencyCode, totalOf } from "@fairdraw/core/money";
import { type CashSheet, formatDenomination, type SheetReading } from "@fairdraw/core/money/cash";
import { formatCount } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { showAmount } from "../components/amounts.ts";
import { COLOURS } from "../components/theme.ts";

interface PieceCountsProps {
  currency: CurrencyCode;
  counts: CashSheet["counts"];
  reading: SheetReading;
  /** The place of the denomination that digits go to. */
  chosen: number;
}

/** As many as a window of 24 lines has room for. */
const MOST_ROWS = 15;

/** How many there are of each coin and note, and their total. */
export function PieceCounts({ currency, counts, reading, chosen }: PieceCountsProps): ReactElement {
  const { denominations, pieces } = reading;
  const names = denominations.map((value) => formatDenomination(value, currency));
  const total = showAmount(totalOf(pieces), currency);
  const pieceWidth = 2 + Math.max(5, ...names.map(({ length }) => length));
  const worthWidth = Math.max(23 - pieceWidth, total.length + 1);
  const row = (piece: string, count: string, worth: string): string =>
    piece.padEnd(pieceWidth) + count.padStart(10) + worth.padStart(worthWidth);
  const first = Math.max(0, chosen - MOST_ROWS + 1);
  const more = denominations.length - first - MOST_ROWS;
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Text dimColor>{row("  Piece", "Count", "Worth")}</Text>
      {[...denominations.entries()].slice(first, first + MOST_ROWS).map(([place, value]) => {
        const isChosen = place === chosen;
        const count = counts[value] ? formatCount(Number(counts[value])) : "·";
        const worth = pieces[value] ? showAmount(totalOf({ [value]: pieces[value] }), currency) : "";
        return (
          <Text key={value} bold={isChosen} color={isChosen ? COLOURS.accent : undefined}>
            {row(`${isChosen ? "›" : " "} ${names[place]}`, count, worth)}
          </Text>
        );
      })}
      <Text color={COLOURS.frame}>{`  ${more > 0 ? `↓ ${more} more ` : ""}`.padEnd(row("", "", "").length, "─")}</Text>
      <Text bold>{row("  Total", "", total)}</Text>
    </Box>
  );
}
