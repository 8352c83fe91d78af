import type { CallerSnapshot } from "@fairdraw/core/bingo/caller";
import { say } from "@fairdraw/core/words";
import { Text } from "ink";
import type { ReactElement } from "react";
import { Pager } from "../../../components/pager.tsx";
import { Screen } from "../../../components/screen.tsx";
import { COLOURS } from "../../../components/theme.ts";
import { useCaller } from "../common/use-caller.ts";
import { factForTheRoom } from "../live/hidden-names.ts";
import { asKeyLabel } from "./caller-keys.ts";

interface QuestionPageProps {
  question: NonNullable<CallerSnapshot["question"]>;
  onAnswered?: () => void;
}

/** Asks before a step is taken, with what it would do to each winner. */
export function QuestionPage({ question, onAnswered }: QuestionPageProps): ReactElement {
  const caller = useCaller();
  const { footnote, press } = caller;
  const answer = (yes: boolean) => (): void => {
    press({ type: "answer", yes });
    onAnswered?.();
  };
  return (
    <Screen
      title="Bingo"
      about="Nothing changes unless you answer y."
      keys={[
        { keys: ["y"], label: asKeyLabel(question.yes), run: answer(true) },
        { keys: ["n"], label: "no", run: answer(false) },
      ]}
      footnote={footnote}
      spaced
      onBack={answer(false)}
    >
      <Text bold color={COLOURS.accent}>{`${say(question.title)} (y/n)`}</Text>
      <Pager lines={question.effects.map((effect) => say(factForTheRoom(caller, effect)))} height={16} />
    </Screen>
  );
}
