import { type CountHeadsSettings, checkSettings } from "@fairdraw/core/count-heads";
import { freshSeed } from "@fairdraw/core/random";
import { type ReactElement, useEffect, useState } from "react";
import { GameScreen } from "./game-screen.tsx";
import { SetupScreen } from "./setup-screen.tsx";

interface HeadsScreenProps {
  /** With all three settings, the game starts at once. */
  given?: Partial<CountHeadsSettings>;
  seed?: string;
  /** Hears of each game as it starts. */
  onGame?: (game: HeadsGame) => void;
}

/** All that one game follows from. */
export interface HeadsGame {
  settings: CountHeadsSettings;
  seed: string;
}

function gameOf({ capacity, initial, rounds }: Partial<CountHeadsSettings>, seed?: string): HeadsGame | null {
  if (!capacity || !initial || !rounds) return null;
  return { settings: checkSettings({ capacity, initial, rounds }), seed: seed ?? freshSeed() };
}

/** Count Heads: its settings, then one game after another. */
export function HeadsScreen({ given = {}, seed, onGame }: HeadsScreenProps): ReactElement {
  const [game, setGame] = useState(() => gameOf(given, seed));
  const [suggested, setSuggested] = useState({ given, seed });
  useEffect(() => {
    if (game) onGame?.(game);
  }, [game, onGame]);
  if (!game) return <SetupScreen {...suggested} onStart={(settings, chosen) => setGame({ settings, seed: chosen })} />;
  return (
    <GameScreen
      key={game.seed}
      {...game}
      onPlayAgain={() => setGame({ ...game, seed: freshSeed() })}
      onChangeSettings={() => {
        setSuggested({ given: game.settings, seed: undefined });
        setGame(null);
      }}
    />
  );
}
