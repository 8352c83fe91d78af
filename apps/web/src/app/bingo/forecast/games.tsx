import {
  describeForecastMethod,
  type EveningForecast,
  formatForecastChance,
  type GameForecast,
  type GameLength,
  minutesOf,
} from "@fairdraw/core/bingo/forecast";
import { listInWords } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { DataTable } from "@/ui/data-table.tsx";
import { Select } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Hint } from "@/ui/layout.tsx";
import { GameChart } from "./game-chart.tsx";

function nameOf({ stages }: GameForecast, place: number): string {
  return `${place + 1}. ${stages.map(({ title }) => title).join(", ")}`;
}

function callsAndTime({ meanCalls }: GameLength, pace: number): string[] {
  return [meanCalls.toFixed(1), minutesOf(meanCalls, pace).toFixed(1)];
}

function notesOn({ exact, stages, passedOver }: GameForecast): string {
  const loosest = stages.reduce((a, b) => ((b.meanError ?? 0) > (a.meanError ?? 0) ? b : a));
  return [
    describeForecastMethod(loosest),
    !exact && loosest.exact && "The whole game's length counts only its six slowest stages.",
    passedOver.length > 0 && `Balls under ${listInWords(passedOver)} are passed over, and take no time.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** One game's chart and stages, with a choice of game and a list of them all. */
export function Games({ evening, pace }: { evening: EveningForecast; pace: number }): ReactElement {
  const [chosen, setChosen] = useState(0);
  const { games } = evening;
  const place = Math.min(chosen, games.length - 1);
  const game = games[place];
  return (
    <>
      {games.length > 1 && (
        <>
          <Folded title="Each game's time">
            <DataTable
              label="The mean length of each game"
              columns={["Game", "Calls", "Minutes"]}
              rows={[
                ...games.map((each, index) => [nameOf(each, index), ...callsAndTime(each, pace)] as const),
                ["All games", ...callsAndTime(evening, pace)],
              ]}
            />
          </Folded>
          <Select
            label="Game in the chart"
            value={place}
            options={games.map((each, index) => ({ value: index, label: nameOf(each, index) }))}
            onChange={setChosen}
          />
        </>
      )}
      <GameChart game={game} pace={pace} />
      <DataTable
        label="When each stage is won, on average, and its chance of a tie"
        columns={["On average", "Calls", "Minutes", "Ties"]}
        rows={game.stages.map((stage, index) => [
          game.stages.length > 1 ? `${index + 1}. ${stage.title}` : stage.title,
          ...callsAndTime(stage, pace),
          formatForecastChance(stage.tieChance, stage),
        ])}
      />
      <Hint>{notesOn(game)}</Hint>
    </>
  );
}
