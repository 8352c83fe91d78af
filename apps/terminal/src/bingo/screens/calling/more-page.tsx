import { printable } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { Menu, type MenuItem } from "../../../components/menu.tsx";
import { Screen } from "../../../components/screen.tsx";
import type { Desk, Opened } from "./use-desk.ts";

interface Choice extends MenuItem {
  when?: boolean;
  opens?: Opened;
  run?: () => void;
}

function choicesOf(desk: Desk): Choice[] {
  const { can, seal } = desk.view.game;
  const choices: Choice[] = [
    { title: "History", summary: "The calls in their order", opens: { page: "history" } },
    { title: "Winners", summary: "Name a winner, or withdraw a win", opens: { page: "winners" } },
    { title: "Report", summary: "The evening's winners and prizes, also as CSV", opens: { page: "report" } },
    { title: "Correct a call", summary: "Put a mistyped ball right", when: can.correct, opens: { prompt: "correct" } },
    {
      title: "Read back",
      summary: "Check a card by its numbers",
      when: can["read-back"],
      opens: { prompt: "read-back" },
    },
    { title: "Award a win", summary: "By hand; the record says so", opens: { prompt: "award" } },
    { title: "Next stage", summary: "Close this one", when: can["next-stage"], opens: { prompt: "other-claims" } },
    {
      title: "Previous stage",
      summary: "Open it again",
      when: can["previous-stage"],
      run: () => desk.play({ type: "previous-stage" }),
    },
    { title: "Cards in play", summary: "Add those that were sold late", when: can.cards, opens: { prompt: "cards" } },
    {
      title: desk.showsHints ? "Hide hints" : "Show hints",
      summary: "Cards that are one away, and missed winners",
      when: can.claim,
      run: desk.toggleHints,
    },
    { title: "Games and prizes", summary: "Change those that have not begun", opens: { page: "games" } },
    { title: "Seal", summary: "In full, with its QR code", when: seal !== null, opens: { page: "seal" } },
    { title: "Save elsewhere", summary: "In a new file from now on", opens: { prompt: "save" } },
    { title: "Generate a board", when: desk.view.settings.balls === 75, opens: { page: "board" } },
  ];
  return choices.filter(({ when }) => when !== false);
}

/** What the host needs now and then. */
export function MorePage({ desk }: { desk: Desk }): ReactElement {
  const { path, saveFailure } = desk.evening;
  const choose = ({ opens, run }: Choice): void => {
    desk.open(opens);
    if (run) desk.tryTo(run);
  };
  return (
    <Screen
      title="Bingo › More"
      about="No ball is called while this list is open."
      onBack={() => desk.open()}
      bottom={<Text dimColor>{saveFailure ?? `Saved in ${printable(path ?? "")}`}</Text>}
    >
      <Box paddingTop={1}>
        <Menu items={choicesOf(desk)} numbered={false} onChoose={choose} />
      </Box>
    </Screen>
  );
}
