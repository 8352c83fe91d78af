import { attempt } from "@fairdraw/core/base";
import {
  type CountHeadsSettings,
  countHeadsOdds,
  DEFAULT_SETTINGS,
  oddRoundsWarning,
  parseSettings,
} from "@fairdraw/core/count-heads";
import { formatChance } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import { type ReactElement, useContext, useState } from "react";
import { Form } from "../components/form.tsx";
import { Screen } from "../components/screen.tsx";
import { SEED_FIELD, seedFromField } from "../components/seed-form.tsx";
import { SessionContext } from "../components/session.ts";
import { COLOURS } from "../components/theme.ts";
import { RULES } from "./wording.ts";

type Answers = Record<keyof CountHeadsSettings, string>;

interface SetupScreenProps {
  given: Partial<CountHeadsSettings>;
  seed?: string;
  onStart: (settings: CountHeadsSettings, seed: string) => void;
}

/** The given settings, and the usual ones as far as they go with them. */
function suggest(given: Partial<CountHeadsSettings>): Answers {
  const capacity = given.capacity ?? Math.max(DEFAULT_SETTINGS.capacity, given.initial ?? 0);
  return {
    capacity: String(capacity),
    initial: String(given.initial ?? Math.min(DEFAULT_SETTINGS.initial, capacity)),
    rounds: String(given.rounds ?? DEFAULT_SETTINGS.rounds),
  };
}

function Fairness({ settings }: { settings: CountHeadsSettings }): ReactElement {
  const warning = oddRoundsWarning(settings);
  if (warning) return <Text color={COLOURS.accent}>{warning}</Text>;
  const { first, tie } = countHeadsOdds(settings);
  return (
    <Text>{`An even game: each side wins ${formatChance(first)} of the time, and ${formatChance(tie)} are ties.`}</Text>
  );
}

/** Asks for the settings, and says how fair a game they make. */
export function SetupScreen({ given, seed, onStart }: SetupScreenProps): ReactElement {
  const { goHome } = useContext(SessionContext);
  const suggested = suggest(given);
  const [answers, setAnswers] = useState(suggested);
  const settings = attempt(() => parseSettings(answers));
  return (
    <Screen title="Count Heads" about={RULES}>
      <Box flexDirection="column" rowGap={1} paddingTop={1}>
        <Text>{RULES}</Text>
        <Form
          fields={[
            { name: "capacity", label: "Capacity", initial: suggested.capacity, hint: "coins and bills that fit" },
            { name: "initial", label: "Pieces", initial: suggested.initial, hint: "put in at the start of a round" },
            { name: "rounds", label: "Rounds", initial: suggested.rounds, hint: "turns, of both players together" },
            { ...SEED_FIELD, initial: seed },
          ]}
          action="play"
          onChange={setAnswers}
          onSubmit={(typed) => onStart(parseSettings(typed), seedFromField(typed.seed))}
          onCancel={() => goHome?.()}
        />
        {settings.ok && <Fairness settings={settings.value} />}
      </Box>
    </Screen>
  );
}
