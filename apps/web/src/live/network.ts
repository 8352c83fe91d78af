import { SYSTEM_CLOCK } from "@fairdraw/core/bingo/caller";
import type { Network } from "@fairdraw/core/live";

/** How a page reaches a relay. */
export const NETWORK: Network = { fetch: (url, init) => fetch(url, init), clock: SYSTEM_CLOCK };
