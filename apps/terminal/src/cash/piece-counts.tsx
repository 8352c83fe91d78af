import { type CurrencyCode, denominationsOf, formatAmount, type Pieces, totalOf } from "@fairdraw/core/money";
import { type CashSheet, formatDenomination } from "@fairdraw/core/money/cash";
import { formatCount } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { COLOURS } from "../components/theme.ts";

interface PieceCountsProps {
  currency: CurrencyCode;
  counts: CashSheet["counts"];
  pieces: Pieces;
  /** The denomination that digits go to. */
  chosen: number;
}

function row(piece: string, count: string, worth: string): string {
  return piece.padEnd(7) + count.padStart(10) + worth.padStart(16);
}

/** How many there are of each coin and note, and their total. */
export function PieceCounts({ currency, counts, pieces, chosen }: PieceCountsProps): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Text dimColor>{row("  Piece", "Count", "Worth")}</Text>
      {denominationsOf(currency).map((value) => {
        const isChosen = value === chosen;
        const count = counts[value] ? formatCount(Number(counts[value])) : "·";
        const worth = pieces[value] ? formatAmount(totalOf({ [value]: pieces[value] }), currency) : "";
        return (
          <Text key={value} bold={isChosen} color={isChosen ? COLOURS.accent : undefined}>
            {row(`${isChosen ? "›" : " "} ${formatDenomination(value, currency)}`, count, worth)}
          </Text>
        );
      })}
      <Text color={COLOURS.frame}>{`  ${"─".repeat(31)}`}</Text>
      <Text bold>{`  Total${formatAmount(totalOf(pieces), currency).padStart(26)}`}</Text>
    </Box>
  );
}
