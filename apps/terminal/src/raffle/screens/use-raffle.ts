import { tellsOfSeals } from "@fairdraw/core/bingo/evening";
import type { CurrencyCode } from "@fairdraw/core/money";
import type { RaffleHost, RaffleSnapshot } from "@fairdraw/core/raffle";
import type { RoomWords } from "@fairdraw/core/room-words";
import { createContext, useContext, useSyncExternalStore } from "react";
import { sealFootnote } from "../../components/seal-footnote.ts";
import { useRoomWords } from "../../components/use-room-words.ts";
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
  /** Whether its evening is a care home's. */
  careHome?: boolean;
  onLeave: () => void;
}

/** Provided by `RafflePages`. */
export const RaffleContext = createContext<OpenRaffle | null>(null);

/** Gives a component the raffle, and draws it again at each change. */
export function useRaffle(): OpenRaffle & RaffleSnapshot & { words: RoomWords; footnote: string | undefined } {
  const raffle = useContext(RaffleContext) as OpenRaffle;
  const shown = useSyncExternalStore(raffle.host.subscribe, raffle.host.snapshot);
  const { view } = shown;
  const words = useRoomWords(view?.language);
  const tellsOfSeal = view && tellsOfSeals({ settings: raffle, game: view });
  return { ...raffle, ...shown, words, footnote: tellsOfSeal ? sealFootnote(view, words) : undefined };
}
