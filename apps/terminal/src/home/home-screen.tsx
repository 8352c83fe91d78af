import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { BingoScreen } from "../bingo/screens/bingo-screen.tsx";
import { CashScreen } from "../cash/cash-screen.tsx";
import { Menu } from "../components/menu.tsx";
import { Screen } from "../components/screen.tsx";
import { COLOURS } from "../components/theme.ts";
import { DealerScreen } from "../poker/dealer-screen.tsx";
import { RaffleScreen } from "../raffle/screens/raffle-screen.tsx";
import type { MenuEntry, MenuProps } from "../shell/app.tsx";
import { VerifyScreen } from "../verify/verify-screen.tsx";
import { CoinsScreen } from "./coins-screen.tsx";
import { JOBS } from "./jobs.ts";

const WORDMARK = [
  "█▀▀▀ ▄▀▀▄ ▀█▀ █▀▀▄ █▀▀▄ █▀▀▄ ▄▀▀▄ █   █",
  "█▀▀  █▄▄█  █  █▄▄▀ █  █ █▄▄▀ █▄▄█ █ ▄ █",
  "█    █  █ ▄█▄ █  █ █▄▄▀ █  █ █  █ ▀▄▀▄▀",
].join("\n");

const ABOUT =
  "Every draw follows from a seed, which the screen shows. The same seed gives the same game here, on the site " +
  "and in the library. For scripts and screen readers there are plain commands: see fairdraw --help.";

/** The jobs, from the top. */
export const MENU_ENTRIES: readonly MenuEntry[] = [
  { title: JOBS.bingo, summary: "One game or an evening, with cards to print", Screen: BingoScreen },
  { title: JOBS.raffle, summary: "From tickets or names", Screen: RaffleScreen },
  { title: JOBS.coins, summary: "Count Heads, the money bag and challenges", Screen: CoinsScreen },
  { title: JOBS.cards, summary: "Deal poker, settle a showdown, find the odds", Screen: DealerScreen },
  { title: JOBS.cash, summary: "Total the takings, pay and share prizes", Screen: () => <CashScreen /> },
  { title: JOBS.check, summary: "Replay a record or a proof link", Screen: VerifyScreen },
];

/** The menu of jobs. */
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
