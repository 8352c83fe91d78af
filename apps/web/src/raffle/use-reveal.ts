import { announcement, type RaffleView } from "@fairdraw/core/raffle";
import type { RoomWords } from "@fairdraw/core/room-words";
import { useEffect, useEffectEvent, useState } from "react";
import type { Line } from "@/speech/use-speech.ts";

/** How long the drum turns. The ticket is saved before it starts. */
const REVEAL_MS = 1800;

/** The latest ticket in words; the empty text before the first. */
export function tellWinner(view: RaffleView, { tell }: RoomWords): string {
  const fact = announcement(view, tell);
  return fact ? tell(fact) : "";
}

/**
 * Whether the latest ticket is still held back. One that was drawn before the screen opened is shown at once, and so
 * is every ticket for those who ask for less motion.
 * @param onReveal Gets the words for each new ticket, as it is shown.
 */
export function useIsDrawing(view: RaffleView, onReveal?: (line: Line) => void): boolean {
  const [seal, draws] = [view.seal, view.latest?.draws ?? 0];
  const [told, setTold] = useState({ seal, draws });
  if (told.seal !== seal) setTold({ seal, draws });
  const isNew = told.seal === seal && draws > told.draws;
  const isDrawing = isNew && !view.over && !matchMedia("(prefers-reduced-motion: reduce)").matches;

  const reveal = useEffectEvent((shown: number): void => {
    setTold({ seal, draws: shown });
    onReveal?.((words) => tellWinner(view, words));
  });

  useEffect(() => {
    if (!isNew) return undefined;
    const timer = setTimeout(() => reveal(draws), isDrawing ? REVEAL_MS : 0);
    return () => clearTimeout(timer);
  }, [isNew, isDrawing, draws]);

  return isDrawing;
}
