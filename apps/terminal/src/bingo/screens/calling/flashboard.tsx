import { range } from "@fairdraw/core/base";
import type { Variant } from "@fairdraw/core/bingo/variants";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { COLOURS, COLUMN_COLOURS } from "../../../components/theme.ts";
import { squareWriter } from "../../text/pictures.ts";

/** The columns for a row of lamps. Rows with no letter are cut to this, since lines are scarcer than columns. */
const ROW_WIDTH = 60;

/** A ball's colour: that of its letter, or else the accent. */
export function ballColour(ball: number, { letters, board }: Variant): string {
  return COLUMN_COLOURS[letters.findIndex((_, row) => board[row].includes(ball))] ?? COLOURS.accent;
}

/**
 * The balls that are out, each in its place, with the latest in brackets and a dot for the others. With its
 * border it takes 67 columns and 7 lines for 75 balls, and 64 and 8 for 90.
 */
export function Flashboard({ variant, called }: { variant: Variant; called: readonly number[] }): ReactElement {
  const { letters, board } = variant;
  const [write, balls] = [squareWriter(variant), board.flat()];
  const across = Math.floor(ROW_WIDTH / write("·").length);
  const cutRow = (row: number): number[] => balls.slice(across * row, across * (row + 1));
  const rows = letters.length > 0 ? board : range(0, Math.ceil(balls.length / across) - 1).map(cutRow);
  const lamp = (ball: number): ReactElement => {
    const isLatest = ball === called.at(-1);
    return called.includes(ball) ? (
      <Text key={ball} bold inverse={isLatest} color={ballColour(ball, variant)}>
        {write(ball, isLatest ? "lit" : "open")}
      </Text>
    ) : (
      <Text key={ball} dimColor>
        {write("·")}
      </Text>
    );
  };
  return (
    <Box borderStyle="round" borderColor={COLOURS.frame} flexDirection="column" paddingX={1} alignSelf="center">
      {rows.map((row, place) => (
        <Text key={row[0]}>
          {letters[place] && <Text bold inverse color={COLUMN_COLOURS[place]}>{` ${letters[place]} `}</Text>}
          {row.map(lamp)}
        </Text>
      ))}
    </Box>
  );
}
