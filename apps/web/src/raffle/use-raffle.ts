import type { RaffleHost, RaffleSnapshot, RaffleView } from "@fairdraw/core/raffle";
import { type RaffleRecord, raffleLink, sealedRecord } from "@fairdraw/core/records";
import { useMemo, useSyncExternalStore } from "react";
import { usePublicAddress } from "@/browser/public-address.ts";

/** A raffle's snapshot, kept up to date. */
export function useRaffle(host: RaffleHost): RaffleSnapshot {
  return useSyncExternalStore(host.subscribe, host.snapshot);
}

/** A raffle's record; `null` until it is sealed. It holds the seed, so it is for a file and never for a screen. */
export function recordOf(host: RaffleHost): RaffleRecord | null {
  const { sealed } = host.saved();
  return sealed ? sealedRecord(sealed) : null;
}

/** The link that checks a raffle, once it is shown to be over; `null` if its file is the only proof. */
export function useRaffleLink(host: RaffleHost | undefined, view: RaffleView | null): string | null {
  const site = usePublicAddress();
  const isOver = view?.over;
  return useMemo(() => {
    const record = isOver && host && recordOf(host);
    return record && site ? raffleLink(site, record) : null;
  }, [host, isOver, site]);
}
