import { Box, type DOMElement, measureElement, Text } from "ink";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { useKeys } from "../keyboard/use-keys.tsx";

interface PagerProps {
  /** They wrap at the screen's edge. */
  lines: readonly string[];
  /** With the last line, which says when there is more. */
  height: number;
}

/** Text that scrolls if it is too long for its place. */
export function Pager({ lines, height }: PagerProps): ReactElement {
  const text = useRef<DOMElement>(null);
  const [length, setLength] = useState(0);
  const [scrolled, setScrolled] = useState(0);
  useEffect(() => {
    // Under the help it is hidden, and measures nothing.
    const measured = text.current && measureElement(text.current).height;
    if (measured) setLength(measured);
  });
  const shown = height - 1;
  const last = Math.max(0, length - shown);
  const first = Math.min(scrolled, last);
  const steps: Record<string, number> = { up: -1, down: 1, "page-up": -shown, "page-down": shown };
  const scroll = (key: string): void => setScrolled(Math.max(0, first + steps[key]));
  useKeys([{ keys: Object.keys(steps), shown: "↑↓", label: "scroll", when: last > 0, run: scroll }]);
  return (
    <Box flexDirection="column" height={height} flexShrink={0}>
      <Box flexDirection="column" height={shown} overflowY="hidden">
        <Box ref={text} flexDirection="column" flexShrink={0} marginTop={-first}>
          <Text>{lines.join("\n")}</Text>
        </Box>
      </Box>
      {last > 0 && <Text dimColor>{`Lines ${first + 1} to ${first + shown} of ${length}`}</Text>}
    </Box>
  );
}
