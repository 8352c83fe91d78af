import { useEffect, useEffectEvent, useState } from "react";

/**
 * Code that is fetched when a component is first shown: `null` until it has come. React's own lazy component would take
 * the whole page down with it if the code were missing.
 * @example
 * const code = useCode(() => import("./forecast.tsx"));
 */
export function useCode<Code extends object>(load: () => Promise<Code>): Code | "missing" | null {
  const [code, setCode] = useState<Code | "missing" | null>(null);
  const loadOnce = useEffectEvent(load);
  useEffect(() => {
    loadOnce().then(setCode, () => setCode("missing"));
  }, []);
  return code;
}
