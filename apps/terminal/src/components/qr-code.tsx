import { Box, Text } from "ink";
import type { ReactElement } from "react";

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
