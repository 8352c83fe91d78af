import type { CurrencyCode } from "@fairdraw/core/money";
import type { RaffleHost, RaffleSnapshot } from "@fairdraw/core/raffle";
import { createContext, useContext, useSyncExternalStore } from "react";
import type { HostedRaffle } from "../../saving/hosted-raffle.ts";

/** A raffle that is on the screen, and what it is part of. */
export interface OpenRaffle {
  host: RaffleHost;
  /** The heading of its pages. */
  title: string;
  site: string;
  currency: CurrencyCode;
  /** Present if it stands alone. In an evening, the file and the currency are the evening's. */
  alone?: HostedRaffle;
  /** From the flags, to be set once it is sealed. */
  word?: string;
  /** Why it cannot be sealed yet, if something besides its draft is in the way. */
  wait?: string;
  onLeave: () => void;
}

/** Provided by `RafflePages`. */
export const RaffleContext = createContext<OpenRaffle | null>(null);

/** Gives a component the raffle, and draws it again at each change. */
export function useRaffle(): OpenRaffle & RaffleSnapshot {
  const raffle = useContext(RaffleContext) as OpenRaffle;
  return { ...raffle, ...useSyncExternalStore(raffle.host.subscribe, raffle.host.snapshot) };
}
