import { range } from "@fairdraw/core/base";
import type { BingoRows, Variant } from "@fairdraw/core/bingo/variants";
import { Box, Text, type TextProps } from "ink";
import type { ReactElement } from "react";
import { COLOURS, COLUMN_COLOURS } from "../../../components/theme.ts";
import { type Mark, type Marks, squaresAsText, squareWriter } from "../../text/pictures.ts";

const STYLES: Record<Mark, TextProps> = {
  lit: { bold: true, inverse: true, color: COLOURS.accent },
  missing: { bold: true, color: COLOURS.bad },
  called: { bold: true, color: COLOURS.good },
  open: {},
  empty: { dimColor: true },
};

/** A player's card. With its border, one of 5×5 takes 28 columns and 8 lines, and one of 3×9 takes 48 and 5. */
export function BingoCard({ variant, rows, ...marks }: Marks & { variant: Variant; rows: BingoRows }): ReactElement {
  const { letters, grid } = variant;
  const [squares, write] = [squaresAsText(variant, rows, marks, "·"), squareWriter(variant)];
  return (
    <Box borderStyle="round" paddingX={1} columnGap={1} alignSelf="flex-start" flexShrink={0}>
      {range(0, grid.columns - 1).map((column) => (
        <Box key={column} flexDirection="column">
          {letters[column] && (
            <Text bold inverse color={COLUMN_COLOURS[column]}>
              {write(letters[column])}
            </Text>
          )}
          {range(0, grid.rows - 1).map((row) => (
            <Text key={row} {...STYLES[squares[row][column].mark]}>
              {squares[row][column].text}
            </Text>
          ))}
        </Box>
      ))}
    </Box>
  );
}
