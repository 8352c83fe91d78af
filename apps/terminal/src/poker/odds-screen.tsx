import {
  BOARD_SIZE,
  describeMethod,
  findOuts,
  readHoldemTable,
  type TypedTable,
  tableOdds,
} from "@fairdraw/core/poker";
import { Text } from "ink";
import { type ReactElement, useState } from "react";
import { Form } from "../components/form.tsx";
import { Screen } from "../components/screen.tsx";
import type { KeyBinding } from "../keyboard/keyboard.ts";
import { OddsView, type Reckoning } from "./odds-view.tsx";
import { TableForm } from "./table-form.tsx";

const ABOUT =
  "Each hand's chances in Texas hold'em. Equity is its average share of the pot. On the flop and the turn, " +
  "an out is a next card that would put it in the lead. A hand that you did not see can be random.";
const FIRST_TABLE: TypedTable = { hands: ["As Ks", "Qh Qd"], dead: "" };

/** Hold'em odds for typed cards. A simulation follows from `seed`. */
export function OddsScreen({ seed, onBack }: { seed: string; onBack: () => void }): ReactElement {
  const [typed, setTyped] = useState(FIRST_TABLE);
  const [result, setResult] = useState<Reckoning | null>(null);
  const [chosen, setChosen] = useState(0);
  const [dealing, setDealing] = useState(false);

  const reckon = (answers: TypedTable): void => {
    const table = readHoldemTable(answers);
    const outs = findOuts(table);
    setResult({ table, outs, odds: tableOdds(table, { seed }) });
    setChosen(outs?.findIndex(({ standing }) => standing !== "ahead") ?? 0);
    setTyped(answers);
    setDealing(false);
  };
  const seats = typed.hands.length;
  const choose = (key: string): void => setChosen((chosen + (key === "up" ? seats - 1 : 1)) % seats);
  const boardIsOpen = result !== null && result.table.board.length < BOARD_SIZE;
  const keys: KeyBinding[] = [
    { keys: ["enter", "e"], label: "change cards", run: () => setResult(null) },
    {
      keys: ["b"],
      label: "add to board",
      help: "Add the flop, turn or river",
      when: boardIsOpen,
      run: () => setDealing(true),
    },
    {
      keys: ["up", "down"],
      shown: "↑↓",
      label: "outs",
      help: "Show another hand's outs",
      when: Boolean(result?.outs),
      run: choose,
    },
  ];

  const bottom = dealing ? (
    <Form
      fields={[{ name: "board", label: "Add to the board", width: 20 }]}
      action="add"
      onSubmit={({ board }) => reckon({ ...typed, board: `${typed.board} ${board}`.trim() })}
      onCancel={() => setDealing(false)}
    />
  ) : (
    result && <Text>{describeMethod(result.odds)}</Text>
  );
  return (
    <Screen
      title="Cards › Hold'em odds"
      about={ABOUT}
      keys={keys}
      seed={result?.odds.seed}
      bottom={bottom}
      onBack={onBack}
    >
      {result ? (
        <OddsView {...result} outs={dealing ? null : result.outs} chosen={chosen} />
      ) : (
        <TableForm
          initial={typed}
          handHint="two cards, or random"
          action="find the odds"
          onSubmit={reckon}
          onCancel={onBack}
        />
      )}
    </Screen>
  );
}
