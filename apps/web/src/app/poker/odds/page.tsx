import type { Metadata } from "next";
import type { ReactElement } from "react";
import { PokerFrame } from "../poker-frame.tsx";
import { OddsCalculator } from "./odds-calculator.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "Hold'em odds" };

/** The chances of hold'em hands. */
export default function OddsPage(): ReactElement {
  return (
    <PokerFrame path="/poker/odds/" title="Hold'em odds" lead="Pick the cards, and see each hand's chances change.">
      <OddsCalculator />
    </PokerFrame>
  );
}
