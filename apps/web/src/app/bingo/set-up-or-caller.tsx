"use client";

import type { Draft } from "@fairdraw/core/bingo/evening";
import type { ReactElement } from "react";
import { CallerScreen } from "./caller/caller-screen.tsx";
import { AccountsPage } from "./caller/pages.tsx";
import { usePageAddress } from "./caller/use-page-address.ts";
import { useEvening } from "./evening/use-evening.ts";
import { RafflePage, useOpenRaffle } from "./raffles/raffle-page.tsx";
import { useGreetingProjectors } from "./room/projector-channel.ts";
import { Setup } from "./setup/setup.tsx";

function SettingUp({ draft }: { draft: Draft }): ReactElement {
  const { view, open } = useEvening();
  useGreetingProjectors(view.settings);
  usePageAddress();
  const raffle = useOpenRaffle();
  if (raffle) return <RafflePage raffle={raffle} />;
  if (open === "accounts") return <AccountsPage />;
  return <Setup draft={draft} />;
}

/** The set-up until the evening starts, and then the caller. */
export function SetUpOrCaller(): ReactElement {
  const { draft } = useEvening();
  return draft ? <SettingUp draft={draft} /> : <CallerScreen />;
}
