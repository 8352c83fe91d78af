import { linesOf } from "@fairdraw/core/bingo/evening";
import { countOf, printable } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useKeys } from "../keyboard/use-keys.tsx";
import { COLOURS, RULED } from "./theme.ts";

const LINES_SHOWN = 15;

interface LinesTypingProps {
  /** What a line holds, such as `an item`. */
  what: string;
  /** What Tab does, if a line has parts. */
  tab?: string;
  text: string;
  onChange: (text: string) => void;
  onDone: () => void;
}

/** The end of some lines, to type or paste at. */
export function LinesTyping({ what, tab, text, onChange, onDone }: LinesTypingProps): ReactElement {
  useKeys(
    [
      { keys: ["enter"], label: "next line", run: () => onChange(`${text}\n`) },
      { keys: ["tab"], label: tab, when: tab !== undefined, run: () => onChange(`${text}\t`) },
      { keys: ["backspace"], run: () => onChange(text.replace(/.$/su, "")) },
      { keys: ["ctrl-u"], label: "clear the line", run: () => onChange(text.replace(/[^\n]*\n?$/, "")) },
      { keys: ["escape"], label: "done", run: onDone },
    ],
    { level: "prompt", onText: (typed) => onChange(text + typed) },
  );
  const lines = linesOf(text);
  const shown = lines.slice(-LINES_SHOWN);
  return (
    <>
      <Text>{`Type or paste ${what} on each line, then press Esc. ${countOf(lines.filter(Boolean).length, "line")} so far.`}</Text>
      <Box {...RULED} paddingX={1} flexDirection="column" flexGrow={1}>
        {shown.map((line, place) => (
          <Text key={String(place)} wrap="truncate-start">
            {printable(line.replaceAll("\t", " → "))}
            {place === shown.length - 1 ? <Text color={COLOURS.accent}>▏</Text> : " "}
          </Text>
        ))}
      </Box>
    </>
  );
}
