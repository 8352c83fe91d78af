import type { Metadata } from "next";
import type { ReactElement } from "react";
import { PageFrame } from "@/frame/page-frame.tsx";
import { WhoWon } from "./who-won.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "Who won?" };

/** A showdown for the cards of a real table. */
export default function ShowdownPage(): ReactElement {
  return (
    <PageFrame
      path="/poker/showdown/"
      title="Who won?"
      lead="Pick or type the cards from your own table, and settle the pots."
    >
      <WhoWon />
    </PageFrame>
  );
}
