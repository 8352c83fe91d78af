import type { Panel } from "@fairdraw/core/bingo/caller";
import type { ComponentType } from "react";
import { AccountsPage } from "./accounts-page.tsx";
import { EveningRafflePage, RafflesPage } from "./raffles-page.tsx";

/** The page of the accounts, the raffles or one raffle. They open from the set-up and from a running game alike. */
export function fundraiserPage(panel: Panel): ComponentType | undefined {
  if (panel === "accounts") return AccountsPage;
  if (panel === "raffles") return RafflesPage;
  return panel.startsWith("raffle-") ? EveningRafflePage : undefined;
}
