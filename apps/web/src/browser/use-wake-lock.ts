import { useEffect } from "react";

/**
 * Keeps the screen awake, where the browser allows it. Safari grants the lock only after a tap or a key, and a hidden
 * tab loses it, so each of those is a time to ask again.
 */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return undefined;
    let lock = Promise.resolve<WakeLockSentinel | null>(null);
    const ask = (): void => {
      lock = lock
        .then((held) => (held && !held.released ? held : navigator.wakeLock.request("screen")))
        .catch(() => null);
    };
    const stop = new AbortController();
    for (const type of ["pointerup", "keydown", "visibilitychange"]) document.addEventListener(type, ask, stop);
    ask();
    return () => {
      stop.abort();
      lock.then((held) => held?.release());
    };
  }, [isWanted]);
}
