import { BOARD_SIZE, findOdds, findOuts, readHoldemCards, type TypedCards } from "@fairdraw/core/poker";
import { say } from "@fairdraw/core/words";
import { Text } from "ink";
import { type ReactElement, useState } from "react";
import { Form } from "../components/form.tsx";
import { Screen } from "../components/screen.tsx";
import { type KeyBinding, placeAfter } from "../keyboard/keyboard.ts";
import { CardsForm } from "./cards-form.tsx";
import { type FoundOdds, OddsView } from "./odds-view.tsx";

const ABOUT =
  "Each hand's chances in Texas hold'em. Equity is its average share of the pot. On the flop and the turn, " +
  "an out is a next card that would put it in the lead. A hand that you did not see can be random.";
const FIRST_CARDS: TypedCards = { hands: ["As Ks", "Qh Qd"], dead: "" };

/** Hold'em odds for typed cards. A simulation follows from `seed`. */
export function OddsScreen({ seed, onBack }: { seed: string; onBack: () => void }): ReactElement {
  const [typed, setTyped] = useState(FIRST_CARDS);
  const [result, setResult] = useState<FoundOdds | null>(null);
  const [chosen, setChosen] = useState(0);
  const [dealing, setDealing] = useState(false);

  const calculate = (answers: TypedCards): void => {
    const known = readHoldemCards(answers);
    const outs = findOuts(known);
    setResult({ known, outs, odds: findOdds(known, { seed }) });
    setChosen(outs?.findIndex(({ standing }) => standing !== "ahead") ?? 0);
    setTyped(answers);
    setDealing(false);
  };
  const choose = (key: string): void => setChosen(placeAfter(key, chosen, typed.hands.length));
  const deal = (): void => setDealing(true);
  const boardIsOpen = result !== null && result.known.board.length < BOARD_SIZE;
  const hasOuts = Boolean(result?.outs);
  const keys: KeyBinding[] = [
    { keys: ["enter", "e"], label: "change cards", run: () => setResult(null) },
    { keys: ["b"], label: "add to board", help: "Add the flop, turn or river", when: boardIsOpen, run: deal },
    { keys: ["up", "down"], shown: "↑↓", label: "outs", help: "Show another hand's outs", when: hasOuts, run: choose },
  ];

  const bottom = dealing ? (
    <Form
      fields={[{ name: "board", label: "Add to the board", width: 20 }]}
      action="add"
      onSubmit={({ board }) => calculate({ ...typed, board: `${typed.board} ${board}`.trim() })}
      onCancel={() => setDealing(false)}
    />
  ) : (
    result && <Text>{say({ code: "odds-method", ...result.odds })}</Text>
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
        <CardsForm
          initial={typed}
          handHint="two cards, or random"
          action="find the odds"
          onSubmit={calculate}
          onCancel={onBack}
        />
      )}
    </Screen>
  );
}
