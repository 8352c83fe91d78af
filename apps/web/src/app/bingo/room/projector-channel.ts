import type { Scene } from "@fairdraw/core/bingo/caller";
import type { EveningSettings, EveningView } from "@fairdraw/core/bingo/evening";
import { bingoList } from "@fairdraw/core/bingo/variants";
import type { ShownRaffle } from "@fairdraw/core/raffle";
import { useMemo } from "react";
import { openWindow } from "@/browser/open-window.ts";
import { useBroadcast, useFollowed } from "./broadcast.ts";
import type { Invitation } from "./invitation.tsx";

/** All that ever passes, so a projector cannot learn a seed or a coming ball. */
export interface OnShow {
  view: EveningView;
  /** Whether the host has asked the room for a lucky word. */
  asksWord: boolean;
  scene: Scene | null;
  /** Present while the scene is a raffle that is sealed. */
  raffle?: ShownRaffle | null;
  /** The link that checks it, once it is over. */
  raffleProof?: string | null;
  /** Present while a live room takes new players. */
  invitation?: Invitation | null;
  /** Where phones reach a live room. */
  publicSite?: string;
}

/** All that passes of an evening that is still being set up. */
export type Greeting = Pick<EveningSettings, "title" | "branding" | "language" | "careHome">;

/** The settings that may hold megabytes of pictures. */
type Pictured = Pick<EveningSettings, "list" | "branding">;

/** There are two, so that a set-up in another tab cannot take the projector from a game. */
const [GAME, SET_UP] = ["fairdraw-projector-2", "fairdraw-welcome-1"];

/** Opens the window that the room sees. */
export function openProjector(): void {
  openWindow("/bingo/projector/");
}

/** Keeps the projectors up to date with a game. */
export function useProjectors({ view, asksWord, scene, raffle, raffleProof, invitation, publicSite }: OnShow): void {
  const { list, branding } = view.settings;
  const heavy = useMemo(() => ({ list, branding }), [list, branding]);
  const light = useMemo(() => {
    const settings = { ...view.settings, list: undefined, branding: undefined };
    return { view: { ...view, settings }, asksWord, scene, raffle, raffleProof, invitation, publicSite };
  }, [view, asksWord, scene, raffle, raffleProof, invitation, publicSite]);
  useBroadcast<OnShow, Pictured>(GAME, { light, heavy });
}

/** What the caller shows now, or `null` while no caller answers. */
export function useCallersShow(): OnShow | null {
  const followed = useFollowed<OnShow, Pictured>(GAME);
  const sent = followed?.heavy.list;
  const list = useMemo(() => sent && bingoList(sent), [sent]);
  if (!followed) return null;
  const { light, heavy } = followed;
  return { ...light, view: { ...light.view, settings: { ...light.view.settings, ...heavy, list } } };
}

/** Has the projectors welcome the room while the host sets up. */
export function useGreetingProjectors({ title, branding = {}, language, careHome }: Greeting): void {
  const { logo, sponsor, accent } = branding;
  const heavy = useMemo(() => ({ logo }), [logo]);
  const light = useMemo(
    () => ({ title, branding: { sponsor, accent }, language, careHome }),
    [title, sponsor, accent, language, careHome],
  );
  useBroadcast<Greeting, { logo?: string }>(SET_UP, { light, heavy });
}

/** The evening that is being set up, or `null` if there is none. */
export function useSetUpsGreeting(): Greeting | null {
  const followed = useFollowed<Greeting, { logo?: string }>(SET_UP);
  return followed && { ...followed.light, branding: { ...followed.light.branding, ...followed.heavy } };
}
