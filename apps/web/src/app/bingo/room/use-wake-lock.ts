import { useEffect } from "react";

/** Keeps the screen awake, where the browser allows it. A hidden tab loses the lock, so it is asked for again. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return undefined;
    const locks: Promise<WakeLockSentinel | null>[] = [];
    const ask = (): void => {
      if (!document.hidden) locks.push(navigator.wakeLock.request("screen").catch(() => null));
    };
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => {
      document.removeEventListener("visibilitychange", ask);
      for (const lock of locks) lock.then((held) => held?.release());
    };
  }, [isWanted]);
}
