import type { Metadata } from "next";
import type { ReactElement } from "react";
import { PageFrame } from "@/frame/page-frame.tsx";
import { OddsCalculator } from "./odds-calculator.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "Poker odds" };

/** The chances of hands and ranges. */
export default function OddsPage(): ReactElement {
  return (
    <PageFrame
      path="/poker/odds/"
      title="Poker odds"
      lead="Pick cards or paint a range, and see each hand's chances change."
    >
      <OddsCalculator />
    </PageFrame>
  );
}
