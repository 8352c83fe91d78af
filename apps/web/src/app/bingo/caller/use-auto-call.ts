import type { GameView } from "@fairdraw/core/bingo/evening";
import { useEffect, useEffectEvent, useState } from "react";

/** Automatic calling. Only the host starts it: nothing that pauses it ever resumes it. */
export interface AutoCall {
  state: "off" | "running" | "paused";
  start: () => void;
  pause: () => void;
}

/** Calls a ball `pace` seconds after the one before. A game that is resumed starts out paused. */
export function useAutoCall(game: GameView, pace: number, call: () => void): AutoCall {
  const [state, setState] = useState<AutoCall["state"]>(game.begun ? "paused" : "off");
  const pause = (): void => setState((now) => (now === "running" ? "paused" : now));
  const dueCall = state === "running" ? game.calls.length + 1 : null;
  const onDue = useEffectEvent(call);
  const onLeaving = useEffectEvent(pause);
  if (!game.can.call && state !== "off") setState("off");

  useEffect(() => {
    if (dueCall === null) return undefined;
    const timer = setTimeout(() => onDue(), 1000 * pace);
    return () => clearTimeout(timer);
  }, [dueCall, pace]);

  useEffect(() => {
    // The Back button can bring a page back alive, with its timers.
    const listener = (): void => onLeaving();
    window.addEventListener("pagehide", listener);
    return () => window.removeEventListener("pagehide", listener);
  }, []);

  return { state, start: () => setState("running"), pause };
}
