import type { CallerSnapshot } from "@fairdraw/core/bingo/caller";
import { eveningReport, prizesOwed } from "@fairdraw/core/bingo/evening";
import { type ReactElement, useEffect } from "react";
import { type Prizes, prizesPath, tellCashBox } from "@/browser/prizes-link.ts";
import { ButtonLink } from "@/ui/button.tsx";
import type { TabEvening } from "../storage/tab-evening.ts";
import { useEvening } from "./use-evening.ts";

/** An evening that keeps no accounts has only its prizes to bring, and does not know which are paid. */
function prizesOf({ view, accounts, raffles, statement }: CallerSnapshot): Prizes | null {
  const { currency } = view.settings;
  if (!statement) return { currency, owed: [], hasMistake: true };
  const { float, expected, paid, owed } = statement.box;
  if (statement.income > 0 || float > 0 || accounts.owed.length > 0 || raffles.length > 0) {
    return { currency, owed, box: { ...(float > 0 && { float }), ...(statement.income > 0 && { expected }), paid } };
  }
  const won = prizesOwed(eveningReport(view));
  return won.length > 0 ? { currency, owed: won } : null;
}

/** Keeps a cash box that was opened from this evening up to date with it, in any tab. */
export function useTellingCashBox(tab: TabEvening | undefined): void {
  useEffect(() => {
    if (!tab) return undefined;
    const tell = (): void => tellCashBox(tab.id, prizesOf(tab.caller.snapshot()));
    tell();
    return tab.caller.subscribe(tell);
  }, [tab]);
}

/** The way to the cash box, with what the evening knows of it. */
export function CashBoxLink(): ReactElement {
  const evening = useEvening();
  const prizes = prizesOf(evening);
  return <ButtonLink path={prizes ? prizesPath(prizes, evening.tab.id) : "/cash/"}>Open the cash box</ButtonLink>;
}
