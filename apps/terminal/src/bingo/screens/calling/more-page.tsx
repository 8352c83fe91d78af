import type { Panel } from "@fairdraw/core/bingo/caller";
import { printable } from "@fairdraw/core/words";
import { Text } from "ink";
import type { ReactElement } from "react";
import { Menu, type MenuItem } from "../../../components/menu.tsx";
import { Screen } from "../../../components/screen.tsx";
import { useCaller } from "../common/use-caller.ts";

interface Choice extends MenuItem {
  when?: boolean;
  does: Panel | (() => void);
}

/** What the host needs now and then. */
export function MorePage({ showsHints, onHints }: { showsHints: boolean; onHints: () => void }): ReactElement {
  const { view, variant, canRemoveGame, unsaved, hosted, press, show, back } = useCaller();
  const { can, seal } = view.game;
  const noun = variant.itemNoun;
  const choices: Choice[] = [
    { title: "History", summary: "The calls in their order", does: "history" },
    {
      title: "Play order",
      summary: "All the songs, for the host's eyes",
      when: variant.playsSongs && seal !== null,
      does: "songs",
    },
    { title: "Winners", summary: "Name, withdraw, give back or share a win", does: "winners" },
    { title: "Report", summary: "The evening's winners and prizes, also as CSV", does: "report" },
    { title: "Hand out cards", summary: "Print cards or call sheets, or give to phones", does: "hand-out" },
    hosted.room.isOpen
      ? { title: "Live room", summary: "Its QR code, its players and its options", does: "live" }
      : { title: "Go live", summary: "Phones join by one code, and follow the game", does: "live" },
    { title: "Correct a call", summary: `Put a mistyped ${noun} right`, when: can.correct, does: "correct" },
    { title: "Insert a call", summary: `Put a missed ${noun} in`, when: can.insert, does: "insert" },
    { title: "Remove a call", summary: `Take a wrong ${noun} out`, when: can.remove, does: "remove" },
    { title: "Swap two calls", summary: "Put their order right", when: can.swap, does: "swap" },
    {
      title: "Read back",
      summary: `Check a card by its ${variant.showsText ? "squares" : "numbers"}`,
      when: can["read-back"],
      does: "read-back",
    },
    { title: "Award a win", summary: "By hand; the record says so", does: "award" },
    { title: "Next stage", summary: "Close this one", when: can["next-stage"], does: "other-claims" },
    {
      title: "Previous stage",
      summary: "Open it again",
      when: can["previous-stage"],
      does: () => press({ type: "previous-stage" }),
    },
    { title: "Cards in play", summary: "Add those that were sold late", when: can.cards, does: "cards" },
    {
      title: showsHints ? "Hide hints" : "Show hints",
      summary: "Cards that are one away, and missed winners",
      when: can.claim,
      does: onHints,
    },
    { title: "Games and prizes", summary: "Change or reorder those that have not begun", does: "plan" },
    {
      title: "Remove this game",
      summary: "Take it out of the plan, unplayed",
      when: canRemoveGame,
      does: () => press({ type: "remove-game" }),
    },
    { title: "Raffles", summary: "Add one to the plan, or draw it", does: "raffles" },
    { title: "Accounts", summary: "Sales, costs, and the statement of what was raised", does: "accounts" },
    { title: "Forecast", summary: "How long each game takes", does: "forecast" },
    { title: "Cash box", summary: "Count the takings, and pay the winners", does: "cash" },
    { title: "Seal", summary: "In full, with its QR code", when: seal !== null, does: "seal" },
    { title: "Plans", summary: "Save this plan, to use it again", does: "plans" },
    { title: "Save elsewhere", summary: "In a new file from now on", does: "save" },
    { title: "Generate a board", when: variant.playAlong, does: "board" },
  ];
  const choose = ({ does }: Choice): void => {
    if (typeof does === "string") return void show(does);
    back();
    does();
  };
  return (
    <Screen
      title="Bingo › More"
      about="Nothing is called while this list is open."
      spaced
      onBack={back}
      bottom={
        <Text dimColor wrap="truncate-middle">
          {unsaved ?? `Saved in ${printable(hosted.savedIn ?? "")}`}
        </Text>
      }
    >
      <Menu items={choices.filter(({ when }) => when !== false)} height={17} numbered={false} onChoose={choose} />
    </Screen>
  );
}
