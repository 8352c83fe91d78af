import { sum } from "@fairdraw/core/base";
import { cardNoun } from "@fairdraw/core/bingo/cards";
import type { EveningSettings, GamePlan } from "@fairdraw/core/bingo/evening";
import {
  cardsInPlay,
  describeLength,
  eveningForecast,
  formatMinutes,
  type GameLength,
  minutesOf,
} from "@fairdraw/core/bingo/forecast";
import { countOf } from "@fairdraw/core/words";
import { useEffect, useMemo, useState } from "react";

/** The room that is forecast when no cards are listed. */
const USUAL_CARDS = { 75: 50, 90: 120 };
/** A room of tickets is simulated, and a larger one would keep the keys waiting. */
const MOST_TICKETS = 3000;
const PAUSE_MS = 150;

const lengths = new Map<string, GameLength>();

/**
 * How long some games will take, in a line; the empty text until that is known. One game is worked out at a time,
 * with a pause for keys in between.
 */
export function useForecast(settings: EveningSettings, games: readonly GamePlan[], pace: number): string {
  const { balls, cage } = settings;
  const cards = useMemo(() => cardsInPlay(settings) ?? USUAL_CARDS[settings.balls], [settings]);
  const [, setWorkedOut] = useState(0);
  const keyOf = ({ stages, passOver }: GamePlan): string =>
    JSON.stringify([balls, cage, cards, passOver, stages.map(({ pattern }) => pattern)]);
  const isTooLarge = balls === 90 && cards > MOST_TICKETS;
  const next = isTooLarge ? undefined : games.find((game) => !lengths.has(keyOf(game)));

  useEffect(() => {
    if (!next) return;
    const timer = setTimeout(() => {
      lengths.set(keyOf(next), eveningForecast({ balls, cage, games: [next] }, cards).games[0]);
      setWorkedOut(lengths.size);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });

  if (isTooLarge) return "For a room this large, fairdraw bingo forecast tells how long a game takes.";
  if (next) return "";
  const known = games.flatMap((game) => lengths.get(keyOf(game)) ?? []);
  const room = `With ${countOf(cards, cardNoun(balls))}:`;
  if (known.length === 1) return `${room} ${describeLength(known[0])}`;
  const minutes = minutesOf(sum(known.map(({ meanCalls }) => meanCalls)), pace);
  return `${room} about ${formatMinutes(minutes)} of calling, at ${countOf(pace, "second")} a ball.`;
}
