import { type ReactElement, useSyncExternalStore } from "react";
import { DrawPage } from "./draw-page.tsx";
import { ProofPage } from "./proof-page.tsx";
import { type SetUpChoice, SetUpPage } from "./set-up-page.tsx";
import { type OpenRaffle, RaffleContext } from "./use-raffle.ts";

/**
 * One raffle from its set-up to its proof, alone or in an evening.
 * @param more Further choices for the set-up's menu.
 */
export function RafflePages({ more = [], ...raffle }: OpenRaffle & { more?: readonly SetUpChoice[] }): ReactElement {
  const { view } = useSyncExternalStore(raffle.host.subscribe, raffle.host.snapshot);
  const sealed = view && (view.over ? <ProofPage view={view} /> : <DrawPage view={view} />);
  return <RaffleContext value={raffle}>{sealed ?? <SetUpPage more={more} />}</RaffleContext>;
}
