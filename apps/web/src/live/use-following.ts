import { useEffect, useSyncExternalStore } from "react";

interface Follower<Snapshot> {
  start(): void;
  stop(): void;
  snapshot: () => Snapshot;
  subscribe: (listener: () => void) => () => void;
}

/**
 * Follows a room while the page is in sight, since a browser has few connections to spare. It asks afresh whenever the
 * network comes or goes, which an open stream would be slow to notice.
 */
export function useFollowing<Snapshot>(follower: Follower<Snapshot>): Snapshot {
  useEffect(() => {
    const heed = (): void => (document.hidden ? follower.stop() : follower.start());
    const stop = new AbortController();
    for (const type of ["visibilitychange", "online", "offline"]) window.addEventListener(type, heed, stop);
    heed();
    return () => {
      stop.abort();
      follower.stop();
    };
  }, [follower]);
  return useSyncExternalStore(follower.subscribe, follower.snapshot);
}
