import { useRef } from "react";

/** Longer than the wait before a held key starts to repeat, which is up to 660 ms. */
const BETWEEN_ACTIONS_MS = 750;
/** Longer than the wait between its repeats. */
const BETWEEN_PRESSES_MS = 250;

/** Wraps an action so that a key which is held down, or hit twice, does it once. A terminal never reports a release. */
export function useSinglePress(): (action: () => void) => () => void {
  const last = useRef({ press: 0, action: 0 });
  return (action) => () => {
    const now = Date.now();
    const isRepeat =
      Math.abs(now - last.current.press) < BETWEEN_PRESSES_MS ||
      Math.abs(now - last.current.action) < BETWEEN_ACTIONS_MS;
    last.current = { press: now, action: isRepeat ? last.current.action : now };
    if (!isRepeat) action();
  };
}
