import { attempt } from "@fairdraw/core/base";
import type { Pattern } from "@fairdraw/core/bingo/cards";
import type { Stage } from "@fairdraw/core/bingo/evening";
import { parsePrize, typedPrize } from "@fairdraw/core/money";
import { Box } from "ink";
import { type ReactElement, useState } from "react";
import { type Field, Form } from "../../../components/form.tsx";
import { Screen } from "../../../components/screen.tsx";
import { PatternChooser, PatternPreview } from "./pattern-chooser.tsx";
import { useCaller } from "./use-caller.ts";

const ABOUT =
  "Choose what a card must show, then what it wins: an amount, a share of the card sales such as 50%, a few words, or nothing.";

interface StagePageProps {
  title: string;
  /** The stage to change, unless it is a new one. */
  stage?: Stage;
  onDone: (stage: Stage) => void;
  onBack: () => void;
}

/** A pattern, and then its prize. */
export function StagePage({ title, stage, onDone, onBack }: StagePageProps): ReactElement {
  const { currency } = useCaller().view.settings;
  const [pattern, setPattern] = useState<Pattern>();
  const prizeField: Field<"prize"> = {
    name: "prize",
    label: "Prize",
    initial: typedPrize(stage?.prize ?? null, currency),
    hint: "an amount, 50%, words or nothing",
    width: 30,
    freeText: true,
  };
  const keep = ({ name }: Pattern, typed: string): void => {
    const prize = attempt(() => parsePrize(typed, currency));
    if (!prize.ok) throw prize.error.at("prize");
    onDone({ pattern: name, prize: prize.value });
  };
  return (
    <Screen title={`Bingo › ${title}`} about={ABOUT} onBack={onBack}>
      <Box flexDirection="column" paddingTop={1} rowGap={pattern ? 1 : 0}>
        {pattern ? (
          <>
            <Form
              fields={[prizeField]}
              action="keep"
              onSubmit={({ prize }) => keep(pattern, prize)}
              onCancel={onBack}
            />
            <PatternPreview pattern={pattern} />
          </>
        ) : (
          <PatternChooser initial={stage?.pattern} onChoose={setPattern} />
        )}
      </Box>
    </Screen>
  );
}
