import { useEffect, useRef, useState } from "react";

/** The longest gap between the two halves of a double tap. */
const DOUBLE_TAP_MS = 450;

/** Lets a double tap act once. `once` wraps an action, which then does nothing while the last is still `isFresh`. */
export function useOnce(): { isFresh: boolean; once: (action: () => void) => () => void } {
  const [isFresh, setIsFresh] = useState(false);
  // The wait is not judged by the state: on a busy machine a key can come before the render that would end it.
  const isWaiting = useRef(false);

  function setWaiting(waiting: boolean): void {
    isWaiting.current = waiting;
    setIsFresh(waiting);
  }

  const once = (action: () => void) => (): void => {
    if (isWaiting.current) return;
    setWaiting(true);
    setTimeout(() => setWaiting(false), DOUBLE_TAP_MS);
    action();
  };
  return { isFresh, once };
}

/** Drops the second half of a double tap when the first has put another button under the finger. */
export function useNoStrayTaps(): void {
  useEffect(() => {
    let last: Element | null = null;
    function listener(event: MouseEvent): void {
      const button = event.target instanceof Element ? event.target.closest("button") : null;
      if (event.detail === 2 && last && button && button !== last) {
        event.preventDefault();
        event.stopPropagation();
      }
      last = button;
    }
    window.addEventListener("click", listener, true);
    return () => window.removeEventListener("click", listener, true);
  }, []);
}
