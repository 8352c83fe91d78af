import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { type KeyHint, useKeyHints, useKeys } from "../keyboard/use-keys.tsx";
import { COLOURS } from "./theme.ts";

/** The keys that every screen has come last, in this order. */
const LAST = ["Esc", "?", "q", "Ctrl-C"];

function inOrder(hints: readonly KeyHint[]): KeyHint[] {
  return hints.toSorted((a, b) => LAST.indexOf(a.name) - LAST.indexOf(b.name));
}

/** The keys that work now. */
export function Footer(): ReactElement {
  const hints = inOrder(useKeyHints()).filter(({ label }) => label);
  return (
    <Box flexWrap="wrap" columnGap={2} paddingX={1} flexShrink={0}>
      {hints.map(({ name, label }) => (
        <Text key={name}>
          <Text bold color={COLOURS.accent}>
            {name}
          </Text>{" "}
          {label}
        </Text>
      ))}
    </Box>
  );
}

interface HelpProps {
  about: string;
  onClose: () => void;
  onQuit: () => void;
}

/** What a screen is for, and what each of its keys does. */
export function Help({ about, onClose, onQuit }: HelpProps): ReactElement {
  const quit = (): void => {
    onClose();
    onQuit();
  };
  useKeys(
    [
      { keys: ["escape", "?", "enter", " "], label: "close help", run: onClose },
      { keys: ["q"], label: "quit", run: quit },
    ],
    { level: "help" },
  );
  const hints = inOrder(useKeyHints(true)).filter(({ name, label, help }) => name !== "?" && (help ?? label));
  return (
    <Box flexDirection="column" paddingTop={1}>
      <Box marginBottom={1}>
        <Text>{about}</Text>
      </Box>
      {hints.map(({ name, label = "", help }) => (
        <Text key={name}>
          <Text bold color={COLOURS.accent}>
            {name.padStart(7)}
          </Text>
          {"  "}
          {help ?? label.replace(/^./, (start) => start.toUpperCase())}
        </Text>
      ))}
    </Box>
  );
}
