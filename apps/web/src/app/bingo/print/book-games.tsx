import { bingoPatterns, parsePattern } from "@fairdraw/core/bingo/cards";
import { GAME_COUNT, type GamePlan, usualGame } from "@fairdraw/core/bingo/evening";
import { type BallCount, variantOf } from "@fairdraw/core/bingo/variants";
import type { ReactElement } from "react";
import { Button } from "@/ui/button.tsx";
import { Select } from "@/ui/field.tsx";
import { Row, Stack } from "@/ui/layout.tsx";

interface BookGamesProps {
  balls: BallCount;
  games: GamePlan[];
  onChange: (games: GamePlan[]) => void;
}

function keyOf({ stages }: GamePlan): string {
  return JSON.stringify(stages.map(({ pattern }) => pattern));
}

/** What a game can be: as it is, the usual one, or any well-known pattern. */
function choicesFor(game: GamePlan, balls: BallCount): Map<string, GamePlan> {
  const single = bingoPatterns(balls).map(({ name }) => ({ ...game, stages: [{ pattern: name, prize: null }] }));
  return new Map([usualGame(variantOf({ balls })), ...single, game].map((plan) => [keyOf(plan), plan]));
}

function GameSelect(props: {
  number: number;
  game: GamePlan;
  balls: BallCount;
  onChange: (game: GamePlan) => void;
}): ReactElement {
  const { number, game, balls, onChange } = props;
  const choices = choicesFor(game, balls);
  const options = [...choices].map(([value, { stages }]) => ({
    value,
    label: stages.map(({ pattern }) => parsePattern(pattern, balls).title).join(", "),
  }));
  return (
    <Select
      label={`Game ${number}`}
      value={keyOf(game)}
      options={options}
      onChange={(key) => onChange(choices.get(key) ?? game)}
    />
  );
}

/** The pattern on each page of a book. */
export function BookGames({ balls, games, onChange }: BookGamesProps): ReactElement {
  const numbered = games.map((game, place) => ({ game, number: place + 1 }));
  return (
    <Stack>
      {numbered.map(({ game, number }) => (
        <GameSelect
          key={number}
          number={number}
          game={game}
          balls={balls}
          onChange={(chosen) => onChange(games.with(number - 1, chosen))}
        />
      ))}
      <Row>
        <Button
          disabled={games.length >= GAME_COUNT.max}
          onClick={() => onChange([...games, usualGame(variantOf({ balls }))])}
        >
          Add a game
        </Button>
        <Button tone="quiet" disabled={games.length <= GAME_COUNT.min} onClick={() => onChange(games.slice(0, -1))}>
          Remove the last
        </Button>
      </Row>
    </Stack>
  );
}
