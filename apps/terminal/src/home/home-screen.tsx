import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { Menu } from "../components/menu.tsx";
import { Screen } from "../components/screen.tsx";
import { COLOURS } from "../components/theme.ts";
import type { MenuProps } from "../shell/app.tsx";
import { MENU_ENTRIES } from "./entries.ts";

const WORDMARK = [
  "█▀▀▀ ▄▀▀▄ ▀█▀ █▀▀▄ █▀▀▄ █▀▀▄ ▄▀▀▄ █   █",
  "█▀▀  █▄▄█  █  █▄▄▀ █  █ █▄▄▀ █▄▄█ █ ▄ █",
  "█    █  █ ▄█▄ █  █ █▄▄▀ █  █ █  █ ▀▄▀▄▀",
].join("\n");

const ABOUT =
  "Every draw follows from a seed, which the screen shows. The same seed gives the same game here, on the site " +
  "and in the library. For scripts and screen readers there are plain commands: see fairdraw --help.";

/** The menu of games and tools. */
export function HomeScreen({ initial, onChoose }: MenuProps): ReactElement {
  return (
    <Screen about={ABOUT}>
      <Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center" rowGap={1}>
        <Text color={COLOURS.accent}>{WORDMARK}</Text>
        <Text>Bingo, cards and coins, where every draw can be replayed and checked.</Text>
        <Box borderStyle="round" borderColor={COLOURS.frame} paddingX={2} paddingY={1}>
          <Menu items={MENU_ENTRIES} initial={initial} onChoose={onChoose} />
        </Box>
      </Box>
    </Screen>
  );
}
