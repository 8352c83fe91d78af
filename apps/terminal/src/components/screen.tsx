import { printable } from "@fairdraw/core/words";
import { Box, Text, useApp } from "ink";
import { type ReactElement, type ReactNode, useContext, useEffect, useState } from "react";
import type { KeyBinding } from "../keyboard/keyboard.ts";
import { useKeys } from "../keyboard/use-keys.tsx";
import { Footer, Help } from "./key-hints.tsx";
import { SessionContext } from "./session.ts";
import { COLOURS, SCREEN_HEIGHT, SCREEN_WIDTH } from "./theme.ts";
import { useTerminalSize } from "./use-terminal-size.ts";

interface ScreenProps {
  title?: string;
  /** A few words for the top right corner. */
  status?: string;
  /** What the help says above the keys. */
  about: string;
  /** Esc, `?` and `q` are added. A `q` among them also stands in for that of the help and of a question. */
  keys?: readonly KeyBinding[];
  /** Shown above the footer, and printed in full when the app closes. Leave it out while it is secret. */
  seed?: string;
  /** Shown above the footer in place of a seed. */
  footnote?: string;
  /** Leaves a blank line above each child. */
  spaced?: boolean;
  /** What sits at the foot of the body: a message, a form or a question. */
  bottom?: ReactNode;
  /** What Esc does, if not open the menu. */
  onBack?: () => void;
  /** Hears that the help is opening, which hides the screen. */
  onHelp?: () => void;
  children?: ReactNode;
}

function Rule({ left, right }: { left?: ReactNode; right?: string }): ReactElement {
  const sides = { borderBottom: false, borderLeft: false, borderRight: false };
  const line = <Box borderStyle="single" borderColor={COLOURS.frame} {...sides} flexGrow={1} minWidth={1} />;
  return (
    <Box height={1} flexShrink={0}>
      <Box width={1} flexShrink={0}>
        {line}
      </Box>
      {left && (
        <Box paddingX={1}>
          <Text wrap="truncate">{left}</Text>
        </Box>
      )}
      {line}
      {right && (
        <Box paddingLeft={1} flexShrink={0}>
          <Text>
            {right} <Text color={COLOURS.frame}>─</Text>
          </Text>
        </Box>
      )}
    </Box>
  );
}

/**
 * The frame of every screen: a title, the body, a footer of the keys that work now, and the help.
 * With a footer of two lines, `children` and `bottom` share 19 lines of 78 columns.
 */
export function Screen(props: ScreenProps): ReactElement {
  const { title, status, about, keys = [], seed, footnote, spaced, bottom, onBack, onHelp, children } = props;
  const session = useContext(SessionContext);
  const { exit } = useApp();
  const { columns, rows } = useTerminalSize();
  const [helping, setHelping] = useState(false);
  const back = onBack ?? session.goHome;
  const ownQuit = keys.find((binding) => binding.keys.includes("q") && binding.when !== false);
  const quit = (): void => void (ownQuit ? ownQuit.run("q") : (session.quit ?? exit)());
  const openHelp = (): void => {
    onHelp?.();
    setHelping(true);
  };

  useKeys([
    ...keys,
    {
      keys: ["escape"],
      label: onBack ? "back" : "menu",
      help: onBack ? "Go back" : "Go back to the menu",
      when: back !== undefined,
      run: () => back?.(),
    },
    { keys: ["?"], label: "help", run: openHelp },
    { keys: ["q"], label: "quit", run: quit },
  ]);
  const { onSeed } = session;
  useEffect(() => onSeed?.(seed), [seed, onSeed]);

  const cramped = columns < SCREEN_WIDTH || rows <= SCREEN_HEIGHT;
  const height = Math.max(1, Math.min(rows - 1, SCREEN_HEIGHT));
  const overflow = cramped ? "hidden" : "visible";
  const gap = spaced ? 1 : 0;
  const heading = (
    <Text bold>
      <Text color={COLOURS.accent}>Fairdraw</Text>
      {title && ` › ${title}`}
    </Text>
  );
  return (
    <Box
      flexDirection="column"
      width={Math.min(columns, SCREEN_WIDTH)}
      minHeight={height}
      height={cramped ? height : undefined}
      overflow={overflow}
    >
      <Rule left={heading} right={cramped ? "Enlarge to 80×24" : (session.alert ?? status)} />
      <Box flexDirection="column" flexGrow={1} overflow={overflow}>
        <Box flexDirection="column" flexGrow={1} flexShrink={0} width={SCREEN_WIDTH} paddingX={1}>
          {helping && <Help about={about} onClose={() => setHelping(false)} onQuit={quit} />}
          <Box flexDirection="column" flexGrow={1} display={helping ? "none" : "flex"}>
            <SessionContext value={{ ...session, openHelp, quit }}>
              <Box flexDirection="column" flexGrow={1} paddingTop={gap} rowGap={gap}>
                {children}
              </Box>
              {bottom}
            </SessionContext>
          </Box>
        </Box>
      </Box>
      <Rule left={seed === undefined ? footnote : <Text dimColor>Seed {printable(seed)}</Text>} />
      <Footer />
    </Box>
  );
}
