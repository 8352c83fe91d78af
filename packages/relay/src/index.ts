export { createRelay, type Relay, type RelayOptions } from "./relay.ts";
export { openFileStore } from "./stores/file-store.ts";
export type { Store } from "./stores/store.ts";
