import { attempt, tidy } from "@fairdraw/core/base";
import { patternIn, patternsIn } from "@fairdraw/core/bingo/cards";
import type { Stage } from "@fairdraw/core/bingo/evening";
import { parsePrize, typedPrize } from "@fairdraw/core/money";
import { countOf, printable } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import { type ReactElement, useMemo, useState } from "react";
import { type Field, Form } from "../../../components/form.tsx";
import { Menu } from "../../../components/menu.tsx";
import { Screen } from "../../../components/screen.tsx";
import { gridExample } from "../../text/pictures.ts";
import { PatternPicture } from "./pictures.tsx";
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

function Preview({ text }: { text: string }): ReactElement | null {
  const { variant } = useCaller();
  const pattern = attempt(() => patternIn(variant, text));
  if (!pattern.ok) return null;
  return (
    <Box columnGap={3}>
      <PatternPicture pattern={pattern.value} />
      <Box flexDirection="column">
        <Text wrap="truncate">{printable(pattern.value.title)}</Text>
        <Text dimColor>{`${countOf(pattern.value.shapes.length, "way")} to win`}</Text>
      </Box>
    </Box>
  );
}

/** A pattern, from the list or typed, and its prize. */
export function StagePage({ title, stage, onDone, onBack }: StagePageProps): ReactElement {
  const { variant, view } = useCaller();
  const { currency } = view.settings;
  const patterns = useMemo(() => patternsIn(variant), [variant]);
  const [pattern, setPattern] = useState(stage?.pattern ?? patterns[0].name);
  const place = patterns.findIndex(({ name }) => name === pattern);
  const [step, setStep] = useState<"list" | "typed" | "prize">(place < 0 ? "typed" : "list");

  const prizeField: Field<"prize"> = {
    name: "prize",
    label: "Prize",
    initial: typedPrize(stage?.prize ?? null, currency),
    hint: "an amount, 50%, words or nothing",
    width: 30,
    freeText: true,
  };
  const keep = ({ prize }: Record<"prize", string>): void => {
    const parsed = attempt(() => parsePrize(prize, currency));
    if (!parsed.ok) throw parsed.error.at("prize");
    onDone({ pattern, prize: parsed.value });
  };
  const keepTyped = (answers: Record<"pattern", string>): void => {
    setPattern(patternIn(variant, answers.pattern).name);
    setStep("prize");
  };
  const toList = (): void => {
    if (place < 0) setPattern(patterns[0].name);
    setStep("list");
  };
  const { rows, example } = gridExample(variant);
  const gridHelp = `A grid is ${rows} of X and dots, with a title if you like, and turn, mirror or move if it may:\n${example}`;
  const label = variant.ownPatterns ? "type a name or a grid" : "type a name";
  const keys = [{ keys: ["t"], label, when: step === "list", run: () => setStep("typed") }];
  return (
    <Screen title={`Bingo › ${title}`} about={ABOUT} keys={keys} onBack={onBack}>
      {step === "list" ? (
        <Box paddingTop={1} columnGap={6}>
          <Menu
            items={patterns}
            initial={place}
            height={16}
            onMark={(index) => setPattern(patterns[index].name)}
            onChoose={({ name }) => keepTyped({ pattern: name })}
          />
          <Preview text={pattern} />
        </Box>
      ) : (
        <Box flexDirection="column" paddingTop={1} rowGap={1}>
          {step === "typed" ? (
            <Form
              key={step}
              fields={[{ name: "pattern", label: "Pattern", initial: place < 0 ? pattern : "", width: 62 }]}
              action="choose"
              onChange={(answers) => setPattern(tidy(answers.pattern))}
              onSubmit={keepTyped}
              onCancel={toList}
            />
          ) : (
            <Form key={step} fields={[prizeField]} action="keep" onSubmit={keep} onCancel={onBack} />
          )}
          {step === "typed" && variant.ownPatterns && <Text dimColor>{gridHelp}</Text>}
          <Preview text={pattern} />
        </Box>
      )}
    </Screen>
  );
}
