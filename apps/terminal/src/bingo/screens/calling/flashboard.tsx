import type { Variant } from "@fairdraw/core/bingo/variants";
import type { RoomWords } from "@fairdraw/core/room-words";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { COLOURS } from "../../../components/theme.ts";
import { squareWriter } from "../../text/pictures.ts";
import { headingsOf } from "../common/pictures.tsx";

/** The columns for a row of lamps. */
const ROW_WIDTH = 60;
const MOST_FRAMED_ROWS = 5;

/** Whether a board leaves no line to spare above or below it. */
export function isTall({ board }: Variant): boolean {
  return board.length > MOST_FRAMED_ROWS;
}

/** A ball's colour: that of its column, or else the accent. */
export function ballColour(ball: number, variant: Variant): string {
  return headingsOf(variant).find((_, row) => variant.board[row].includes(ball))?.color ?? COLOURS.accent;
}

/**
 * The balls that are out, each in its place, with the latest in brackets and a dot for the others. With its
 * border it takes 67 columns and 7 lines for 75 balls, 68 and 6 for 80, and 44 and 9 for 90.
 */
export function Flashboard({
  variant,
  called,
  words,
}: {
  variant: Variant;
  called: readonly number[];
  words?: RoomWords;
}): ReactElement {
  const [{ board }, headings] = [variant, headingsOf(variant, words)];
  const write = squareWriter(variant);
  const across = Math.floor(ROW_WIDTH / write("·").length);
  const latest = called.at(-1);
  const lamp = (ball: number, place: number, row: readonly number[]): ReactElement => {
    const isCalled = called.includes(ball);
    const text = isCalled ? write(ball, ball === latest ? "lit" : "open") : write("·");
    // In a long row neighbours share the space between them, which the latest ball's bracket takes.
    const isTight = row.length > across && ball !== latest;
    const shown = isTight ? text.slice(place > 0 && row[place - 1] === latest ? 1 : 0, -1) : text;
    return isCalled ? (
      <Text key={ball} bold inverse={ball === latest} color={ballColour(ball, variant)}>
        {shown}
      </Text>
    ) : (
      <Text key={ball} dimColor>
        {shown}
      </Text>
    );
  };
  return (
    <Box
      borderStyle="round"
      borderColor={COLOURS.frame}
      borderTop={!isTall(variant)}
      borderBottom={!isTall(variant)}
      flexDirection="column"
      paddingX={1}
      alignSelf="center"
    >
      {board.map((row, place) => (
        <Text key={row[0]}>
          {headings[place] && (
            <Text bold inverse color={headings[place].color}>{` ${headings[place].text.padEnd(2)}`}</Text>
          )}
          {row.map(lamp)}
          {row.length > across && row.at(-1) !== latest && " "}
        </Text>
      ))}
    </Box>
  );
}
