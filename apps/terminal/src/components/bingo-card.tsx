import { range } from "@fairdraw/core/base";
import { LETTERS } from "@fairdraw/core/bingo/cards";
import type { BingoRows } from "@fairdraw/core/bingo/variants";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { COLOURS, COLUMN_COLOURS } from "./theme.ts";

interface BingoCardProps {
  /** Five rows of a 75-ball card, or three of a 90-ball ticket. */
  rows: BingoRows;
  /** These numbers are daubed: `(27)`. */
  called?: readonly number[];
  /** These numbers stand out, as those of a winning shape should: `[27]`. */
  lit?: readonly number[];
  /** These numbers are still needed: `<27>`. */
  missing?: readonly number[];
}

/** A player's card. With its border it takes 28 columns and 8 lines, and a 90-ball ticket 48 and 5. */
export function BingoCard({ rows, called = [], lit = [], missing = [] }: BingoCardProps): ReactElement {
  const isTicket = rows.length === 3;
  const square = (number: number | null): ReactElement => {
    if (number === null) return <Text dimColor>{isTicket ? "  · " : "Free"}</Text>;
    const digits = String(number).padStart(2);
    if (lit.includes(number)) return <Text bold inverse color={COLOURS.accent}>{`[${digits}]`}</Text>;
    if (missing.includes(number)) return <Text bold color={COLOURS.bad}>{`<${digits}>`}</Text>;
    if (called.includes(number)) return <Text bold color={COLOURS.good}>{`(${digits})`}</Text>;
    return <Text>{` ${digits} `}</Text>;
  };
  return (
    <Box borderStyle="round" paddingX={1} columnGap={1} alignSelf="flex-start" flexShrink={0}>
      {range(0, rows[0].length - 1).map((column) => (
        <Box key={column} flexDirection="column" width={4}>
          {!isTicket && <Text bold inverse color={COLUMN_COLOURS[column]}>{`  ${LETTERS[column]} `}</Text>}
          {range(0, rows.length - 1).map((row) => (
            <Box key={row}>{square(rows[row][column])}</Box>
          ))}
        </Box>
      ))}
    </Box>
  );
}
