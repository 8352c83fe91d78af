import { type ComponentType, createElement } from "react";
import { BagScreen } from "../bag/bag-screen.tsx";
import { BingoScreen } from "../bingo/screens/bingo-screen.tsx";
import { CashScreen } from "../cash/cash-screen.tsx";
import type { MenuItem } from "../components/menu.tsx";
import { HeadsScreen } from "../heads/heads-screen.tsx";
import { DealerScreen } from "../poker/dealer-screen.tsx";

/** A game or tool on the menu. */
interface MenuEntry extends MenuItem {
  Screen: ComponentType<{ seed?: string }>;
}

/** The menu, from the top. */
export const MENU_ENTRIES: readonly MenuEntry[] = [
  { title: "Bingo", summary: "Call a game or an evening, and check claims", Screen: BingoScreen },
  { title: "Cards", summary: "Deal poker hands, settle a showdown, find the odds", Screen: DealerScreen },
  { title: "Count Heads", summary: "Tip out a piggy bank against the computer", Screen: HeadsScreen },
  { title: "Money bag", summary: "Add, compare, pour and spend coins", Screen: BagScreen },
  {
    title: "Cash box",
    summary: "Count the takings, pay exactly, share a prize",
    Screen: () => createElement(CashScreen),
  },
];
