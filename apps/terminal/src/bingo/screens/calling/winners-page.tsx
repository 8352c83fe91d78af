import { Text } from "ink";
import { type ReactElement, useState } from "react";
import { Confirm } from "../../../components/confirm.tsx";
import { Menu } from "../../../components/menu.tsx";
import { Screen } from "../../../components/screen.tsx";
import type { KeyBinding } from "../../../keyboard/keyboard.ts";
import { winsOfEvening } from "../../text/wording.ts";
import { Ask } from "../common/questions.tsx";
import { useCaller } from "../common/use-caller.ts";
import { nameQuestion } from "./prompts.tsx";

const ABOUT =
  "The wins of this game, then those of earlier ones. Enter names one. A withdrawn win stays in the record, and its prize is shared anew.";

/** The evening's wins, to name or withdraw. */
export function WinnersPage(): ReactElement {
  const caller = useCaller();
  const wins = winsOfEvening(caller.view);
  const [marked, setMarked] = useState(0);
  const [asking, setAsking] = useState<"name" | "withdraw">();
  const { win, game } = wins.at(marked) ?? {};
  const close = (): void => setAsking(undefined);
  const keys: KeyBinding[] = [
    { keys: ["a"], label: "award a win", run: () => caller.show("award") },
    {
      keys: ["d"],
      label: "withdraw",
      when: win !== undefined && win.status !== "withdrawn",
      run: () => setAsking("withdraw"),
    },
  ];
  const prompts = win && {
    name: <Ask question={nameQuestion(caller, win, game)} onClose={close} />,
    withdraw: (
      <Confirm
        question={`Withdraw win ${win.number} of game ${game}?`}
        onYes={() => {
          caller.press({ type: "withdraw", win: win.number, game });
          close();
        }}
        onNo={close}
      />
    ),
  };
  return (
    <Screen
      title="Bingo › Winners"
      about={ABOUT}
      spaced
      keys={keys}
      bottom={asking && prompts?.[asking]}
      onBack={caller.back}
    >
      {win ? (
        <Menu
          items={wins.map(({ line }) => ({ title: line }))}
          height={14}
          numbered={false}
          onMark={setMarked}
          onChoose={() => setAsking("name")}
        />
      ) : (
        <Text>Nobody has won yet.</Text>
      )}
    </Screen>
  );
}
