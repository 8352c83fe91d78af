import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { qrLines } from "../plain/qr-lines.ts";
import { useTerminalSize } from "./use-terminal-size.ts";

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

/** Whether a link's QR code fits so many columns. */
export function hasQrCode(link: string, width: number): boolean {
  return (qrLines(link)?.[0].length ?? Number.POSITIVE_INFINITY) <= width;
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
