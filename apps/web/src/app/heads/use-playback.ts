import {
  CountHeadsPlayback,
  type CountHeadsSettings,
  type CountHeadsView,
  tossesPerRound,
} from "@fairdraw/core/count-heads";
import { useEffect, useRef, useState } from "react";

/** How much of the game one press shows. A `paced-part` is a part shown piece by piece. */
export type Stride = "step" | "paced-part" | "part" | "round" | "game";

/** A game on screen, and the ways to move it on. */
export interface Playback {
  view: CountHeadsView;
  /** The stride that is still under way, if any. */
  running: Stride | null;
  /** Starts a stride, in place of any that is running. */
  advance: (stride: Stride) => void;
  pause: () => void;
}

const PACE_MS = 320;
/** A big bank shows several pieces a beat, so that no part takes more than a few seconds. */
const MOST_BEATS = 12;
/** Beyond this many pieces the eye cannot follow them, and a part is shown at once. */
const MOST_PACED = 120;
/** Skipping a long game gives way this often, so that the page shows its progress and can be paused. */
const SLICE_MS = 80;

/** Shows one beat of a stride, and tells whether there is more of it. */
function beat(playback: CountHeadsPlayback, stride: Stride): boolean {
  if (stride === "game") {
    const until = performance.now() + SLICE_MS;
    do playback.finishRound();
    while (performance.now() < until && !playback.view().result);
    return !playback.view().result;
  }
  if (stride === "paced-part" && !window.matchMedia("(prefers-reduced-motion: reduce)").matches) {
    const { next: part, settings } = playback.view();
    if (tossesPerRound(settings) <= MOST_PACED) {
      for (let left = Math.ceil(tossesPerRound(settings) / MOST_BEATS); left > 0; left--) {
        playback.step();
        if (playback.view().next !== part) return false;
      }
      return true;
    }
  }
  if (stride === "step") playback.step();
  else if (stride === "round") playback.finishRound();
  else playback.finishPart();
  return false;
}

/**
 * Paces a seed's game. The seed and settings are read once.
 * @param onRest Hears where the game stands whenever it comes to rest.
 */
export function usePlayback(
  seed: string,
  settings: CountHeadsSettings,
  onRest: (view: CountHeadsView) => void,
): Playback {
  const [playback] = useState(() => new CountHeadsPlayback(seed, settings));
  const [view, setView] = useState(() => playback.view());
  const [running, setRunning] = useState<Stride | null>(null);
  const timer = useRef<number>(undefined);

  useEffect(() => () => window.clearTimeout(timer.current), []);

  function pause(): void {
    window.clearTimeout(timer.current);
    setRunning(null);
    onRest(playback.view());
  }

  function advance(stride: Stride): void {
    window.clearTimeout(timer.current);
    const hasMore = beat(playback, stride);
    setView(playback.view());
    if (hasMore) {
      setRunning(stride);
      timer.current = window.setTimeout(() => advance(stride), stride === "game" ? 0 : PACE_MS);
    } else {
      pause();
    }
  }

  return { view, running, advance, pause };
}
