import { sum } from "@fairdraw/core/base";
import type { GamePlan } from "@fairdraw/core/bingo/evening";
import {
  describeLength,
  describeMean,
  eveningForecast,
  type GameLength,
  minutesOf,
  roomSize,
} from "@fairdraw/core/bingo/forecast";
import { countOf, formatMinutes } from "@fairdraw/core/words";
import { Text } from "ink";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { readerLocale } from "../../../components/amounts.ts";
import { Pager } from "../../../components/pager.tsx";
import { Screen } from "../../../components/screen.tsx";
import { describePlan } from "../../text/wording.ts";
import { useCaller } from "./use-caller.ts";

const ABOUT = "How long each game takes, with the cards in play or, if none are listed, a room of the usual size.";
/** A room of strips is simulated, and a larger one would keep the keys waiting. */
const MOST_SIMULATED = 3000;
const PAUSE_MS = 150;

const lengths = new Map<string, GameLength>();

/**
 * How long some games will take: each that is known so far, and once all are, their sum in a line. One game is worked
 * out at a time, with a pause for keys in between.
 */
function useForecast(games: readonly GamePlan[]): { known: (GameLength | undefined)[]; line: string } {
  const { view, inPlay, variant, pace } = useCaller();
  const { cage } = view.settings;
  const cards = useMemo(() => roomSize({ ...view.settings, cards: inPlay }), [view.settings, inPlay]);
  const [, setWorkedOut] = useState(0);
  const keyOf = ({ stages, passOver }: GamePlan): string =>
    JSON.stringify([variant.layoutName, variant.count, cage, cards, passOver, stages.map(({ pattern }) => pattern)]);
  const isTooLarge = variant.forecast === "strips" && cards > MOST_SIMULATED;
  const next = isTooLarge ? undefined : games.find((game) => !lengths.has(keyOf(game)));

  useEffect(() => {
    if (!next) return;
    const timer = setTimeout(() => {
      lengths.set(keyOf(next), eveningForecast({ ...variant.kind, cage, games: [next] }, cards).games[0]);
      setWorkedOut(lengths.size);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });

  const known = games.map((game) => lengths.get(keyOf(game)));
  if (isTooLarge) return { known, line: "For a room this large, fairdraw bingo forecast tells how long a game takes." };
  if (!known.every((length) => length !== undefined)) return { known, line: "" };
  const minutes = minutesOf(sum(known.map(({ meanCalls }) => meanCalls)), pace);
  const total = `about ${formatMinutes(minutes)} of calling, at ${countOf(pace, "second")} a ${variant.itemNoun}.`;
  return {
    known,
    line: `With ${countOf(cards, variant.noun)}: ${known.length === 1 ? describeLength(known[0]) : total}`,
  };
}

/** How long some games will take, in a line. */
export function ForecastLine({ games }: { games: readonly GamePlan[] }): ReactElement {
  return <Text wrap="truncate">{useForecast(games).line}</Text>;
}

/** How long each game of the evening will take. */
export function ForecastPage({ onBack }: { onBack?: () => void }): ReactElement {
  const { view, pace, back } = useCaller();
  const { known, line } = useForecast(view.settings.games);
  const lines = view.settings.games.flatMap((game, place) => [
    `Game ${place + 1}: ${describePlan(game, view.settings, readerLocale())}`,
    ...(known[place] ? [`  ${describeLength(known[place])}`, `  ${describeMean(known[place], pace)}`] : []),
  ]);
  return (
    <Screen title="Bingo › Forecast" about={ABOUT} bottom={<Text wrap="truncate">{line}</Text>} onBack={onBack ?? back}>
      <Pager lines={lines} height={18} />
    </Screen>
  );
}
