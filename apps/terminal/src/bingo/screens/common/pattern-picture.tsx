import type { Pattern } from "@fairdraw/core/bingo/cards";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { COLOURS } from "../../../components/theme.ts";
import { patternRows } from "../../text/pictures.ts";

/** One shape of a pattern, with two columns and a line for each square. */
export function PatternPicture({ pattern }: { pattern: Pattern }): ReactElement {
  return (
    <Box flexShrink={0}>
      <Text color={COLOURS.accent}>{patternRows(pattern).join("\n").replaceAll("X", "■").replaceAll(".", "·")}</Text>
    </Box>
  );
}
