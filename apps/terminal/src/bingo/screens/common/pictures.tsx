import { range } from "@fairdraw/core/base";
import type { Pattern } from "@fairdraw/core/bingo/cards";
import type { BingoRows, Variant } from "@fairdraw/core/bingo/variants";
import { ENGLISH, type RoomWords } from "@fairdraw/core/room-words";
import { Box, Text, type TextProps } from "ink";
import type { ReactElement } from "react";
import { COLOURS, COLUMN_COLOURS } from "../../../components/theme.ts";
import type { Mark, Marks } from "../../text/marks.ts";
import { patternRows, squaresAsText, squareWriter } from "../../text/pictures.ts";
import { type Piece, textCard } from "../../text/text-card.ts";

const STYLES: Record<Mark, TextProps> = {
  lit: { bold: true, inverse: true, color: COLOURS.accent },
  missing: { bold: true, color: COLOURS.bad },
  called: { bold: true, color: COLOURS.good },
  open: {},
  empty: { dimColor: true },
};

/** What heads each column of a card and each row of the flashboard: a letter, or a colour's initial. */
export function headingsOf(
  { letters, colours }: Variant,
  { say }: RoomWords = ENGLISH,
): { text: string; color: string }[] {
  return [
    ...letters.map((text, column) => ({ text, color: COLUMN_COLOURS[column] })),
    ...colours.map((colour) => ({ text: say("colour-initial", { colour }), color: `${colour}Bright` })),
  ];
}

/** A card of texts, as `textCard` laid it out. */
export function TextCard({ lines }: { lines: readonly Piece[][] }): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0}>
      {lines.map((pieces, line) => (
        <Text key={String(line)} wrap="truncate">
          {pieces.map(({ text, mark }, place) => (
            <Text key={String(place)} {...STYLES[mark]}>
              {text}
            </Text>
          ))}
        </Text>
      ))}
    </Box>
  );
}

interface BingoCardProps extends Marks {
  variant: Variant;
  rows: BingoRows;
  /** The lines that a card of texts may take, beside the screen's whole width. */
  height?: number;
  words?: RoomWords;
}

/** A player's card. With its border, one of 5×5 numbers takes 28 columns and 8 lines, and one of 3×9 takes 48 and 5. */
export function BingoCard({ variant, rows, height, words = ENGLISH, ...marks }: BingoCardProps): ReactElement {
  if (variant.showsText)
    return <TextCard lines={textCard(variant, rows, marks, { height, free: words.say("free-square") })} />;
  const [{ grid }, headings] = [variant, headingsOf(variant, words)];
  const [squares, write] = [squaresAsText(variant, rows, marks, "·", words), squareWriter(variant)];
  return (
    <Box borderStyle="round" paddingX={1} columnGap={1} alignSelf="flex-start" flexShrink={0}>
      {range(0, grid.columns - 1).map((column) => (
        <Box key={column} flexDirection="column">
          {headings[column] && (
            <Text bold inverse color={headings[column].color}>
              {write(headings[column].text)}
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

/** One shape of a pattern, with two columns and a line for each square. */
export function PatternPicture({ pattern }: { pattern: Pattern }): ReactElement {
  return (
    <Box flexShrink={0}>
      <Text color={COLOURS.accent}>{patternRows(pattern).join("\n").replaceAll("X", "■").replaceAll(".", "·")}</Text>
    </Box>
  );
}
