import type { ComponentType } from "react";
import type { MenuItem } from "../../components/menu.tsx";
import { BingoScreen } from "../bingo/bingo-screen.tsx";
import { CardsScreen } from "../cards/cards-screen.tsx";

/** A game or tool on the menu. */
export interface MenuEntry extends MenuItem {
  Screen: ComponentType<{ seed?: string }>;
}

/** The menu, from the top. */
export const MENU_ENTRIES: readonly MenuEntry[] = [
  { title: "Bingo", summary: "Call balls onto a flashboard", Screen: BingoScreen },
  { title: "Cards", summary: "Mix, peek, draw, and deal poker hands", Screen: CardsScreen },
];
