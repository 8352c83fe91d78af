import { Box, Text } from "ink";
import { type ReactElement, useMemo, useState } from "react";
import { useKeys } from "../keyboard/use-keys.tsx";
import { qrLines, TOO_LONG_FOR_QR, writeQr } from "../plain/qr-lines.ts";
import type { Question } from "./form.tsx";
import { Ask, FILE_FIELD, pathFromField } from "./questions.tsx";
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

/** A link's QR code, on a page that has `width` columns for it. One that does not fit is offered as a file. */
export function FittingQrCode({ link, width }: { link: string; width: number }): ReactElement {
  const { rows } = useTerminalSize();
  const qr = useMemo(() => qrLines(link), [link]);
  const [asking, setAsking] = useState(false);
  const [written, setWritten] = useState({ link, news: "" });
  const isNarrow = qr !== null && qr[0].length <= width;
  const fits = isNarrow && qr.length + FRAME_LINES <= rows;
  useKeys([{ keys: ["f"], label: "QR code as a file", when: qr !== null && !fits, run: () => setAsking(true) }]);
  if (qr === null) return <Text>{TOO_LONG_FOR_QR}</Text>;
  if (fits && !asking) return <QrCode lines={qr} />;

  const question: Question = {
    action: "write",
    fields: [{ ...FILE_FIELD, initial: "qr-code.svg", width: Math.min(60, width - 12) }],
    onSubmit: ({ file }) => setWritten({ link, news: writeQr(link, pathFromField(file)) }),
  };
  const size = isNarrow ? `needs a window of 80×${qr.length + FRAME_LINES}` : "is too wide for this screen";
  return (
    <Box flexDirection="column" rowGap={1} width={width}>
      <Text>{`The QR code ${size}. Press f to save it as a picture.`}</Text>
      {asking ? (
        <Ask question={question} onClose={() => setAsking(false)} />
      ) : (
        <Text>{written.link === link && written.news}</Text>
      )}
    </Box>
  );
}
