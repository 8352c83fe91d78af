"use client";

import type { ReactElement } from "react";
import { sitePath } from "@/browser/site-path.ts";
import { Hint, Panel, Stack, WithSidebar } from "@/ui/layout.tsx";
import { BackToTheEvening } from "../evening/evening-link.tsx";
import { useHosting } from "../evening/hosting.tsx";
import { GoLiveForm } from "../live/go-live.tsx";
import { startEvening } from "../setup/start.ts";
import { StockFields } from "../setup/stock-fields.tsx";
import { GiveCards } from "./give-cards.tsx";

/** Hands out the evening's cards in one of three ways, or through a live room. */
export function Phones(): ReactElement {
  const { room } = useHosting();
  return (
    <WithSidebar>
      <Panel title="Hand out">
        <GiveCards offersEveryWay />
      </Panel>
      <Stack>
        <Panel title="The cards">
          <StockFields />
          <BackToTheEvening />
        </Panel>
        <Panel title="A live room">
          {room ? (
            <Hint>Room {room.code} is open. Its players are listed in the caller.</Hint>
          ) : (
            <GoLiveForm start={startEvening} onLive={() => window.location.assign(sitePath("/bingo/"))} />
          )}
        </Panel>
      </Stack>
    </WithSidebar>
  );
}
