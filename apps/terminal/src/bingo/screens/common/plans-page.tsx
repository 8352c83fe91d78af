import { copyWithNewCards, fundraiserOf, type Plan } from "@fairdraw/core/bingo/caller";
import { type Draft, draftOf, type Fundraiser } from "@fairdraw/core/bingo/evening";
import { Text } from "ink";
import { type ReactElement, useState } from "react";
import { Confirm } from "../../../components/confirm.tsx";
import type { Question } from "../../../components/form.tsx";
import { Menu } from "../../../components/menu.tsx";
import { Notice, useMessages } from "../../../components/notice.tsx";
import { Ask, FILE_FIELD, pathFromField } from "../../../components/questions.tsx";
import { Screen } from "../../../components/screen.tsx";
import { openPlan, writePlan } from "../../../saving/plan-file.ts";
import { useCaller } from "./use-caller.ts";

const ABOUT =
  "A plan holds the games, prizes, raffles, prices and options, and no seed or player's name. Each evening from it " +
  "has new draws, no cards handed out and nothing sold. The site opens it too.";

/** Goes on with a new evening, and leaves the open one saved as it is. */
export type StartAnother = (draft: Draft, planned?: { pace: number; fundraiser: Fundraiser }) => void;

/** Saves the evening's plan and, in the set-up, starts another evening from one. */
export function PlansPage({ onUse }: { onUse?: StartAnother }): ReactElement {
  const { hosted, back } = useCaller();
  const [question, setQuestion] = useState<Question>();
  const [onOldCards, setOnOldCards] = useState<Plan>();
  const { message, tell } = useMessages();

  const start = (plan: Plan, change = (draft: Draft): Draft => draft): void =>
    onUse?.(change(draftOf(plan.settings)), { pace: plan.pace, fundraiser: fundraiserOf(plan) });
  const save: Question = {
    action: "save",
    fields: [{ ...FILE_FIELD, initial: "plan.json" }],
    onSubmit: ({ file }) => tell(writePlan(hosted.caller, pathFromField(file))),
  };
  const use: Question = {
    action: "use",
    fields: [{ ...FILE_FIELD, label: "File or link", initial: "plan.json" }],
    onSubmit: ({ file }) => {
      const plan = openPlan(pathFromField(file));
      if (plan.settings.set === null) start(plan);
      else setOnOldCards(plan);
    },
  };
  const items = [
    { title: "Save this plan", summary: "To a file, for another night or another host", question: save },
    ...(onUse
      ? [{ title: "Use a plan", summary: "From its file, or an earlier evening or its link", question: use }]
      : []),
  ];
  const prompt = question ? (
    <Ask question={question} onClose={() => setQuestion(undefined)} />
  ) : (
    onOldCards && (
      <Confirm
        question={`Play on the cards of set ${onOldCards.settings.set} again? If not, the evening gets a new set to print.`}
        onYes={() => start(onOldCards, (draft) => ({ ...draft, earlierCards: true }))}
        onNo={() => start(onOldCards, copyWithNewCards)}
        onCancel={() => setOnOldCards(undefined)}
      />
    )
  );
  return (
    <Screen
      title="Bingo › Plans"
      about={ABOUT}
      spaced
      bottom={prompt ?? <Notice message={message} lines={3} />}
      onBack={back}
    >
      <Text dimColor>{ABOUT}</Text>
      <Menu items={items} onChoose={(item) => setQuestion(item.question)} />
    </Screen>
  );
}
