import { printable } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { useKeys } from "../keyboard/use-keys.tsx";
import { COLOURS } from "./theme.ts";

interface TextFieldProps {
  value: string;
  /** The columns between the brackets. Longer text scrolls. */
  width: number;
  /** Whether the first thing typed replaces the value, as suits a suggestion. */
  selected?: boolean;
  onChange: (value: string) => void;
}

/** Text between brackets, as a field looks while it is not being typed in. */
export function IdleField({ value, width }: Pick<TextFieldProps, "value" | "width">): ReactElement {
  return (
    <Box flexShrink={0}>
      <Text dimColor>[</Text>
      <Box width={width}>
        <Text wrap="truncate">{printable(value.slice(0, 2 * width))}</Text>
      </Box>
      <Text dimColor>]</Text>
    </Box>
  );
}

/** A line of text that is being typed. It takes every character, `q` too, and silences the screen's keys. */
export function TextField({ value, width, selected = false, onChange }: TextFieldProps): ReactElement {
  const characters = [...value];
  const [place, setPlace] = useState<number | null>(null);
  const cursor = Math.min(place ?? characters.length, characters.length);
  const isSelected = selected && place === null;

  const replace = (from: number, to: number, text: string): void => {
    const [start, end] = isSelected ? [0, characters.length] : [Math.max(0, from), to];
    setPlace(start + [...text].length);
    onChange(characters.slice(0, start).join("") + text + characters.slice(end).join(""));
  };
  useKeys(
    [
      { keys: ["left"], run: () => setPlace(Math.max(0, cursor - 1)) },
      { keys: ["right"], run: () => setPlace(cursor + 1) },
      { keys: ["home"], run: () => setPlace(0) },
      { keys: ["end"], run: () => setPlace(characters.length) },
      { keys: ["backspace"], run: () => replace(cursor - 1, cursor, "") },
      { keys: ["delete"], run: () => replace(cursor, cursor + 1, "") },
      { keys: ["ctrl-u"], help: "Empty the field", run: () => replace(0, characters.length, "") },
    ],
    { level: "prompt", onText: (text) => replace(cursor, cursor, text) },
  );

  const first = Math.max(0, cursor - (width - 1));
  return (
    <Box flexShrink={0}>
      <Text color={COLOURS.accent}>[</Text>
      <Box width={width}>
        <Text wrap="truncate-start">
          <Text inverse={isSelected}>{printable(characters.slice(first, cursor).join(""))}</Text>
          <Text color={COLOURS.accent}>▏</Text>
          {printable(characters.slice(cursor, first + width - 1).join(""))}
        </Text>
      </Box>
      <Text color={COLOURS.accent}>]</Text>
    </Box>
  );
}
