import type { Metadata } from "next";
import type { ReactElement } from "react";
import { PageFrame } from "@/frame/page-frame.tsx";
import { DealerView } from "./dealer.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "Poker" };

/** The dealer. */
export default function PokerPage(): ReactElement {
  return (
    <PageFrame
      path="/poker/"
      title="Poker"
      lead="One deck of 52. Deal five-card hands and see who wins, or go through it card by card."
    >
      <DealerView />
    </PageFrame>
  );
}
