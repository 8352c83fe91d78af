import type { Pattern } from "@fairdraw/core/bingo/cards";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { COLOURS } from "../../components/theme.ts";
import { patternRows } from "../pictures.ts";

/** One shape of a pattern: 9 columns and 5 lines, or for 90 balls 17 and 3. */
export function PatternPicture({ pattern }: { pattern: Pattern }): ReactElement {
  return (
    <Box flexShrink={0}>
      <Text color={COLOURS.accent}>{patternRows(pattern).join("\n").replaceAll("X", "■").replaceAll(".", "·")}</Text>
    </Box>
  );
}
