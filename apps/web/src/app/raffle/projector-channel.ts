import type { Language } from "@fairdraw/core/languages";
import type { RaffleView } from "@fairdraw/core/raffle";
import { useMemo } from "react";
import { openWindow } from "@/browser/open-window.ts";
import { useBroadcast, useFollowed } from "../bingo/room/broadcast.ts";

/** All that ever passes, so a projector cannot learn the entrants, the seed or a coming ticket. */
export interface RaffleOnShow {
  title: string;
  language?: Language;
  /** `null` until it is sealed. */
  view: RaffleView | null;
  proof: string | null;
}

const CHANNEL = "fairdraw-raffle-projector-1";

/** Opens the window that the room sees. */
export function openProjector(): void {
  openWindow("/raffle/projector/");
}

/** Keeps the projectors up to date with a raffle. */
export function useProjectors({ title, language, view, proof }: RaffleOnShow): void {
  const light = useMemo(() => ({ title, language, proof }), [title, language, proof]);
  const heavy = useMemo(() => ({ view }), [view]);
  useBroadcast(CHANNEL, { light, heavy });
}

/** What the host shows now, or `null` while none answers. */
export function useHostsShow(): RaffleOnShow | null {
  const followed = useFollowed<Omit<RaffleOnShow, "view">, Pick<RaffleOnShow, "view">>(CHANNEL);
  return followed && { ...followed.light, ...followed.heavy };
}
