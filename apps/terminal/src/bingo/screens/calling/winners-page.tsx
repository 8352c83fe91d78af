import { Text } from "ink";
import { type ReactElement, useState } from "react";
import { readerLocale } from "../../../components/amounts.ts";
import { Menu } from "../../../components/menu.tsx";
import { Notice } from "../../../components/notice.tsx";
import { Ask } from "../../../components/questions.tsx";
import { Screen } from "../../../components/screen.tsx";
import type { KeyBinding } from "../../../keyboard/keyboard.ts";
import { winsOfEvening } from "../../text/wording.ts";
import { useCaller } from "../common/use-caller.ts";
import { nameQuestion } from "./prompts.tsx";
import { QuestionPage } from "./question-page.tsx";

const ABOUT =
  "The wins of this game, then those of earlier ones. Enter names one. A withdrawn win stays in the record, and can be given back as it was.";

/** The evening's wins, to name, withdraw, give back or let share. */
export function WinnersPage(): ReactElement {
  const caller = useCaller();
  const wins = winsOfEvening(caller.view, readerLocale());
  const [marked, setMarked] = useState(0);
  const [isNaming, setNaming] = useState(false);
  const { question, refusal } = caller;
  if (question) return <QuestionPage question={question} />;

  const { win, game } = wins.at(marked) ?? {};
  const change = (type: "withdraw" | "restore" | "share") => () => win && caller.press({ type, win: win.number, game });
  const keys: KeyBinding[] = [
    { keys: ["a"], label: "award a win", run: () => caller.show("award") },
    { keys: ["d"], label: "withdraw", when: win !== undefined && win.status !== "withdrawn", run: change("withdraw") },
    { keys: ["g"], label: "give back", when: win?.status === "withdrawn", run: change("restore") },
    { keys: ["s"], label: "let it share", when: win?.status === "standing" && !win.sharesPrize, run: change("share") },
  ];
  return (
    <Screen
      title="Bingo › Winners"
      about={ABOUT}
      spaced
      keys={keys}
      bottom={
        isNaming && win ? (
          <Ask question={nameQuestion(caller, win, game)} onClose={() => setNaming(false)} />
        ) : (
          <Notice message={refusal ? { text: refusal, refused: true } : null} />
        )
      }
      onBack={caller.back}
    >
      {win ? (
        <Menu
          items={wins.map(({ line }) => ({ title: line }))}
          initial={marked}
          height={14}
          numbered={false}
          onMark={setMarked}
          onChoose={() => setNaming(true)}
        />
      ) : (
        <Text>Nobody has won yet.</Text>
      )}
    </Screen>
  );
}
