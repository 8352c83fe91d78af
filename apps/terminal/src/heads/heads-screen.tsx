import { attempt } from "@fairdraw/core/base";
import {
  type CountHeadsSettings,
  checkSettings,
  outlookOf,
  parseSettings,
  suggestSettings,
  type TypedSettings,
} from "@fairdraw/core/count-heads";
import { freshSeed, seedOrFresh } from "@fairdraw/core/random";
import { say } from "@fairdraw/core/words";
import { Text } from "ink";
import { type ReactElement, useContext, useEffect, useState } from "react";
import { type Field, Form, SEED_FIELD } from "../components/form.tsx";
import { Screen } from "../components/screen.tsx";
import { SessionContext } from "../components/session.ts";
import { COLOURS } from "../components/theme.ts";
import { GameScreen, RULES } from "./game-screen.tsx";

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

/** A form's fields for the three settings. */
export function settingFields(suggested: TypedSettings): Field<keyof TypedSettings>[] {
  return [
    { name: "capacity", label: "Capacity", initial: suggested.capacity, hint: "coins and bills that fit" },
    { name: "initial", label: "Pieces", initial: suggested.initial, hint: "put in at the start of a round" },
    { name: "rounds", label: "Rounds", initial: suggested.rounds, hint: "turns, of both players together" },
  ];
}

/** Asks for the settings, and says how fair a game they make. */
function SetupScreen({ given, seed, onGame }: HeadsScreenProps): ReactElement {
  const { goHome } = useContext(SessionContext);
  const suggested = suggestSettings(given);
  const [answers, setAnswers] = useState(suggested);
  const outlook = attempt(() => outlookOf(parseSettings(answers)));
  return (
    <Screen title="Count Heads" about={RULES} spaced>
      <Text>{RULES}</Text>
      <Form
        fields={[...settingFields(suggested), { ...SEED_FIELD, initial: seed }]}
        action="play"
        onChange={setAnswers}
        onSubmit={(typed) => onGame?.({ settings: parseSettings(typed), seed: seedOrFresh(typed.seed) })}
        onCancel={() => goHome?.()}
      />
      {outlook.ok && (
        <Text color={outlook.value.code === "heads-odd-rounds" ? COLOURS.accent : undefined}>{say(outlook.value)}</Text>
      )}
    </Screen>
  );
}

/** Count Heads: its settings, then one game after another. */
export function HeadsScreen({ given = {}, seed, onGame }: HeadsScreenProps): ReactElement {
  const [game, setGame] = useState(() => gameOf(given, seed));
  const [suggested, setSuggested] = useState({ given, seed });
  useEffect(() => {
    if (game) onGame?.(game);
  }, [game, onGame]);
  if (!game) return <SetupScreen {...suggested} onGame={setGame} />;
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
