import type { Metadata } from "next";
import type { ReactElement } from "react";
import { PageFrame } from "@/frame/page-frame.tsx";
import { CardTable } from "./card-table.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "Cards" };

/** The card table. */
export default function PokerPage(): ReactElement {
  return (
    <PageFrame path="/poker/" title="Cards" lead="One deck of 52. Deal five-card hands, or go through it card by card.">
      <CardTable />
    </PageFrame>
  );
}
