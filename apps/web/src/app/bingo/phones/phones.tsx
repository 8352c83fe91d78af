"use client";

import type { ReactElement } from "react";
import { Panel, WithSidebar } from "@/ui/layout.tsx";
import { BackToTheEvening } from "../evening/evening-link.tsx";
import { StockFields } from "../setup/stock-fields.tsx";
import { GiveCards } from "./give-cards.tsx";

/** Hands out the evening's cards in one of three ways. */
export function Phones(): ReactElement {
  return (
    <WithSidebar>
      <Panel title="Hand out">
        <GiveCards offersEveryWay />
      </Panel>
      <Panel title="The cards">
        <StockFields />
        <BackToTheEvening />
      </Panel>
    </WithSidebar>
  );
}
