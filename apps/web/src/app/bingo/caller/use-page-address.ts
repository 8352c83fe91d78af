import { useEffect, useEffectEvent } from "react";
import { useWindowEvent } from "@/browser/use-window-event.ts";
import { useEvening } from "../evening/use-evening.ts";

/** The panels that take the game's place. */
const PAGES = ["plan", "report", "accounts"] as const;

/** Gives each of them an address, so that Back returns to the game and a reload stays where it was. */
export function usePageAddress(): void {
  const { open, raffles, press } = useEvening();
  const pages = [...PAGES, ...raffles.map(({ number }) => `raffle-${number}` as const)];
  const page = pages.find((name) => name === open);

  function follow(): void {
    const named = pages.find((name) => location.hash === `#${name}`);
    if (named !== page && (named || location.hash === "")) press({ type: "open", panel: named ?? null });
  }

  const followAtFirst = useEffectEvent(follow);
  useEffect(() => followAtFirst(), []);
  useWindowEvent("hashchange", follow);

  useEffect(() => {
    if (!page) return undefined;
    if (location.hash !== `#${page}`) location.hash = page;
    return () => {
      if (location.hash === `#${page}`) history.replaceState(null, "", location.pathname);
    };
  }, [page]);
}
