import type { Panel } from "@fairdraw/core/bingo/caller";
import type { ComponentType } from "react";
import { BoardPage } from "./board-page.tsx";
import { ForecastPage } from "./forecast.tsx";
import { GamesPage } from "./games-page.tsx";
import { LedgerPage } from "./ledger-page.tsx";

/** The pages that open from the set-up and from a running game alike. */
export const SHARED_PAGES: Partial<Record<Panel, ComponentType>> = {
  plan: GamesPage,
  "hand-out": LedgerPage,
  forecast: ForecastPage,
  board: BoardPage,
};
