import { Text } from "ink";
import type { ReactElement } from "react";
import { QrCode } from "../../../components/qr-code.tsx";
import { useTerminalSize } from "../../../components/use-terminal-size.ts";
import { qrLines } from "../../text/pictures.ts";

/** The two rules, the footer, and the line that Ink needs free. */
const FRAME_LINES = 4;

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
