import type { Metadata } from "next";
import type { ReactElement } from "react";
import { DealerView } from "./dealer.tsx";
import { PokerFrame } from "./poker-frame.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "Poker" };

/** The dealer. */
export default function PokerPage(): ReactElement {
  return (
    <PokerFrame
      path="/poker/"
      title="Poker"
      lead="One deck of 52. Deal five-card hands and see who wins, or go through it card by card."
    >
      <DealerView />
    </PokerFrame>
  );
}
