import {
  CountHeadsPlayback,
  type CountHeadsSettings,
  type CountHeadsView,
  tossesPerRound,
} from "@fairdraw/core/count-heads";
import { useEffect, useRef, useState } from "react";

const FRAME_MILLISECONDS = 120;
/** However large the bank, filling or emptying it takes about this many frames at most. */
const MOST_FRAMES = 16;
const SHAKE_FRAMES = 5;

/** A game that a screen can step through or let run. */
export interface PacedGame {
  view: CountHeadsView;
  /** How many frames of the running part have been shown; `null` while nothing runs. */
  frame: number | null;
  /** Lets the next part of the turn run by itself. */
  run: () => void;
  /** Stops whatever runs, and moves on at once. */
  jump: (move: "step" | "finishPart" | "finishRound" | "finishGame") => void;
}

/** Shows one frame's share of the pieces, without running on into the next part of the turn. */
function advance(playback: CountHeadsPlayback, { next, bank, settings }: CountHeadsView): void {
  const tosses = tossesPerRound(settings);
  const piecesToGo = next === "fill" ? tosses - bank.length : bank.length;
  const steps = next === "shake" ? 1 : Math.min(piecesToGo, Math.ceil(tosses / MOST_FRAMES));
  for (let step = 0; step < Math.max(1, steps); step++) playback.step();
}

/** Paces a seed's game. */
export function usePlayback(seed: string, settings: CountHeadsSettings): PacedGame {
  const [playback] = useState(() => new CountHeadsPlayback(seed, settings));
  const [{ view, frame }, show] = useState<Pick<PacedGame, "view" | "frame">>(() => ({
    view: playback.view(),
    frame: null,
  }));
  const timer = useRef<NodeJS.Timeout>(undefined);

  useEffect(() => {
    if (frame === null) return undefined;
    timer.current = setTimeout(() => {
      if (view.next === "shake" && frame < SHAKE_FRAMES) return show({ view, frame: frame + 1 });
      advance(playback, view);
      const after = playback.view();
      show({ view: after, frame: after.next === view.next ? frame + 1 : null });
    }, FRAME_MILLISECONDS);
    return () => clearTimeout(timer.current);
  }, [playback, view, frame]);

  return {
    view,
    frame,
    run: () => show({ view, frame: 0 }),
    jump(move) {
      // The timer could fire before the next frame is drawn, and take a step of its own.
      clearTimeout(timer.current);
      playback[move]();
      show({ view: playback.view(), frame: null });
    },
  };
}
