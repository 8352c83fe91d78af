import { attempt } from "@fairdraw/core/base";
import { type CountHeadsSettings, outlookOf, parseSettings, suggestSettings } from "@fairdraw/core/count-heads";
import { say } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import { type ReactElement, useContext, useState } from "react";
import { Form } from "../components/form.tsx";
import { Screen } from "../components/screen.tsx";
import { SEED_FIELD, seedFromField } from "../components/seed-form.tsx";
import { SessionContext } from "../components/session.ts";
import { COLOURS } from "../components/theme.ts";

/** The rules in short. */
export const RULES =
  "You and the computer take turns to fill a piggy bank, add one more coin and one more bill if they fit, " +
  "shake it and tip it out. Whoever lands more heads in all wins. What the pieces are worth does not count.";

interface SetupScreenProps {
  given: Partial<CountHeadsSettings>;
  seed?: string;
  onStart: (settings: CountHeadsSettings, seed: string) => void;
}

/** Asks for the settings, and says how fair a game they make. */
export function SetupScreen({ given, seed, onStart }: SetupScreenProps): ReactElement {
  const { goHome } = useContext(SessionContext);
  const suggested = suggestSettings(given);
  const [answers, setAnswers] = useState(suggested);
  const outlook = attempt(() => outlookOf(parseSettings(answers)));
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
        {outlook.ok && (
          <Text color={outlook.value.code === "heads-odd-rounds" ? COLOURS.accent : undefined}>
            {say(outlook.value)}
          </Text>
        )}
      </Box>
    </Screen>
  );
}
