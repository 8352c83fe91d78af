import { range } from "@fairdraw/core/base";
import type { Pattern } from "@fairdraw/core/bingo/cards";
import type { BingoRows, Variant } from "@fairdraw/core/bingo/variants";
import { Box, Text, type TextProps } from "ink";
import type { ReactElement } from "react";
import { COLOURS, COLUMN_COLOURS } from "../../../components/theme.ts";
import { useTerminalSize } from "../../../components/use-terminal-size.ts";
import { type Mark, type Marks, patternRows, qrLines, squaresAsText, squareWriter } from "../../text/pictures.ts";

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

/** One shape of a pattern, with two columns and a line for each square. */
export function PatternPicture({ pattern }: { pattern: Pattern }): ReactElement {
  return (
    <Box flexShrink={0}>
      <Text color={COLOURS.accent}>{patternRows(pattern).join("\n").replaceAll("X", "■").replaceAll(".", "·")}</Text>
    </Box>
  );
}

/** The two rules, the footer, and the line that Ink needs free. */
const FRAME_LINES = 4;

/** The lines of a QR code, light on dark whatever the terminal's own colours. */
export function QrCode({ lines }: { lines: readonly string[] }): ReactElement {
  return (
    <Box flexShrink={0} width={lines[0].length}>
      <Text color="whiteBright" backgroundColor="black">
        {lines.join("\n")}
      </Text>
    </Box>
  );
}

/** A link's QR code, on a page that has `width` columns for it, or else why it does not fit. */
export function FittingQrCode({ link, width }: { link: string; width: number }): ReactElement {
  const { rows } = useTerminalSize();
  const qr = qrLines(link);
  if (qr === null || qr[0].length > width) {
    return <Text>This link is too long for a QR code in a terminal. Pass on the link itself.</Text>;
  }
  if (qr.length + FRAME_LINES <= rows) return <QrCode lines={qr} />;
  return (
    <Text>{`The QR code needs a window of 80×${qr.length + FRAME_LINES}. Enlarge this one, or make its letters smaller.`}</Text>
  );
}
