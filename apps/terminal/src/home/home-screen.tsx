import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { BagScreen } from "../bag/bag-screen.tsx";
import { BingoScreen } from "../bingo/screens/bingo-screen.tsx";
import { CashScreen } from "../cash/cash-screen.tsx";
import { Menu } from "../components/menu.tsx";
import { Screen } from "../components/screen.tsx";
import { COLOURS } from "../components/theme.ts";
import { HeadsScreen } from "../heads/heads-screen.tsx";
import { DealerScreen } from "../poker/dealer-screen.tsx";
import { RaffleScreen } from "../raffle/screens/raffle-screen.tsx";
import type { MenuEntry, MenuProps } from "../shell/app.tsx";

const WORDMARK = [
  "█▀▀▀ ▄▀▀▄ ▀█▀ █▀▀▄ █▀▀▄ █▀▀▄ ▄▀▀▄ █   █",
  "█▀▀  █▄▄█  █  █▄▄▀ █  █ █▄▄▀ █▄▄█ █ ▄ █",
  "█    █  █ ▄█▄ █  █ █▄▄▀ █  █ █  █ ▀▄▀▄▀",
].join("\n");

const ABOUT =
  "Every draw follows from a seed, which the screen shows. The same seed gives the same game here, on the site " +
  "and in the library. For scripts and screen readers there are plain commands: see fairdraw --help.";

/** The menu, from the top. */
export const MENU_ENTRIES: readonly MenuEntry[] = [
  { title: "Bingo", summary: "Call a game or an evening, and check claims", Screen: BingoScreen },
  { title: "Raffle", summary: "Draw tickets or names, under a seal", Screen: RaffleScreen },
  { title: "Poker", summary: "Deal, settle a showdown and its pots, find the odds", Screen: DealerScreen },
  { title: "Count Heads", summary: "Tip out a piggy bank against the computer", Screen: HeadsScreen },
  { title: "Money bag", summary: "Add, compare, pour and spend coins", Screen: BagScreen },
  { title: "Cash box", summary: "Count the takings, pay exactly, share a prize", Screen: () => <CashScreen /> },
];

/** The menu of games and tools. */
export function HomeScreen({ initial, onChoose }: MenuProps): ReactElement {
  return (
    <Screen about={ABOUT}>
      <Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center" rowGap={1}>
        <Text color={COLOURS.accent}>{WORDMARK}</Text>
        <Text>Bingo, raffles, cards and coins, with draws that anyone can replay and check.</Text>
        <Box borderStyle="round" borderColor={COLOURS.frame} paddingX={2} paddingY={1}>
          <Menu items={MENU_ENTRIES} initial={initial} onChoose={onChoose} />
        </Box>
      </Box>
    </Screen>
  );
}
