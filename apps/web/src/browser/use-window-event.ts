import { useEffectEvent, useLayoutEffect } from "react";

/** Hears an event of the window, from the moment that the component is seen. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  handle: (event: WindowEventMap[Type]) => void,
): void {
  const onEvent = useEffectEvent(handle);
  useLayoutEffect(() => {
    const stop = new AbortController();
    window.addEventListener(type, (event) => onEvent(event), stop);
    return () => stop.abort();
  }, [type]);
}
