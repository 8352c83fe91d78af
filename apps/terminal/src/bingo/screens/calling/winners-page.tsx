import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { Confirm } from "../../../components/confirm.tsx";
import { Menu } from "../../../components/menu.tsx";
import { Screen } from "../../../components/screen.tsx";
import type { KeyBinding } from "../../../keyboard/keyboard.ts";
import { winsOfEvening } from "../../wording.ts";
import { Ask, nameQuestion } from "./prompts.tsx";
import type { Desk } from "./use-desk.ts";

const ABOUT =
  "The wins of this game, then those of earlier ones. Enter names one. A withdrawn win stays in the record, and its prize is shared anew.";

/** The evening's wins, to name or withdraw. */
export function WinnersPage({ desk }: { desk: Desk }): ReactElement {
  const wins = winsOfEvening(desk.view);
  const [marked, setMarked] = useState(0);
  const [asking, setAsking] = useState<"name" | "withdraw">();
  const { win, game } = wins.at(marked) ?? {};
  const close = (): void => setAsking(undefined);
  const keys: KeyBinding[] = [
    { keys: ["a"], label: "award a win", run: () => desk.open({ prompt: "award" }) },
    {
      keys: ["d"],
      label: "withdraw",
      when: win !== undefined && win.status !== "withdrawn",
      run: () => setAsking("withdraw"),
    },
  ];
  const prompts = win && {
    name: <Ask question={nameQuestion(desk, win, game)} onClose={close} />,
    withdraw: (
      <Confirm
        question={`Withdraw win ${win.number} of game ${game}?`}
        onYes={() => {
          desk.play({ type: "withdraw", win: win.number }, game);
          desk.hideCheck();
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
      keys={keys}
      bottom={asking && prompts?.[asking]}
      onBack={() => desk.open()}
    >
      <Box paddingTop={1}>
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
      </Box>
    </Screen>
  );
}
