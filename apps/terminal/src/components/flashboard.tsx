import { range } from "@fairdraw/core/base";
import { LETTERS } from "@fairdraw/core/bingo/cards";
import type { BallCount } from "@fairdraw/core/bingo/variants";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { COLOURS, COLUMN_COLOURS } from "./theme.ts";

const ROW_LENGTH = 15;

interface FlashboardProps {
  balls: BallCount;
  /** In the order of calling. */
  called: readonly number[];
}

/** A ball's colour: that of its letter, or the accent in 90-ball bingo. */
export function ballColour(ball: number, balls: BallCount): string {
  return balls === 75 ? COLUMN_COLOURS[Math.floor((ball - 1) / ROW_LENGTH)] : COLOURS.accent;
}

/**
 * The balls that are out, each in its place, with the latest in brackets and a dot for the others. With its
 * border it takes 67 columns and 7 lines for 75 balls, and 64 and 8 for 90.
 */
export function Flashboard({ balls, called }: FlashboardProps): ReactElement {
  const lamp = (ball: number): ReactElement => {
    const digits = String(ball).padStart(2);
    const isLatest = ball === called.at(-1);
    return called.includes(ball) ? (
      <Text key={ball} bold inverse={isLatest} color={ballColour(ball, balls)}>
        {isLatest ? `[${digits}]` : ` ${digits} `}
      </Text>
    ) : (
      <Text key={ball} dimColor>
        {"  · "}
      </Text>
    );
  };
  return (
    <Box borderStyle="round" borderColor={COLOURS.frame} flexDirection="column" paddingX={1} alignSelf="center">
      {range(0, balls / ROW_LENGTH - 1).map((row) => (
        <Text key={row}>
          {balls === 75 && (
            <Text bold inverse color={COLUMN_COLOURS[row]}>
              {` ${LETTERS[row]} `}
            </Text>
          )}
          {range(ROW_LENGTH * row + 1, ROW_LENGTH * (row + 1)).map(lamp)}
        </Text>
      ))}
    </Box>
  );
}
