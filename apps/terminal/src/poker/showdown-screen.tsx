import { rarityNote, readShowdown, type Showdown, type TypedCards, unequalHands } from "@fairdraw/core/poker";
import { say } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { Screen } from "../components/screen.tsx";
import { COLOURS } from "../components/theme.ts";
import type { KeyBinding } from "../keyboard/keyboard.ts";
import { CardsForm } from "./cards-form.tsx";
import { CardLine } from "./playing-card.tsx";
import { ShownHands } from "./shown-hands.tsx";

const ABOUT =
  "Each player plays the best five of their own cards and the board's, which must come to five, six or seven.";
const NO_CARDS: TypedCards = { hands: [] };

/** Settles who won, from the cards on a real table. */
export function ShowdownScreen({ onBack }: { onBack: () => void }): ReactElement {
  const [typed, setTyped] = useState(NO_CARDS);
  const [result, setResult] = useState<Showdown | null>(null);
  const edit = (known: TypedCards): void => {
    setTyped(known);
    setResult(null);
  };
  const settle = (known: TypedCards): void => {
    setResult(readShowdown(known));
    setTyped(known);
  };
  const warning = result && unequalHands(result);
  const keys: KeyBinding[] = [
    { keys: ["enter", "e"], label: "change cards", run: () => edit(typed) },
    { keys: ["n"], label: "new showdown", run: () => edit(NO_CARDS) },
  ];
  return (
    <Screen
      title="Cards › Who won?"
      about={ABOUT}
      keys={keys}
      onBack={onBack}
      footnote={result ? say(rarityNote(result)) : undefined}
      bottom={result && <Text bold>{result.verdict}</Text>}
    >
      {result ? (
        <>
          <Box height={2} paddingLeft={1} flexDirection="column">
            <CardLine label="Board" cards={result.board} />
            {warning && <Text color={COLOURS.bad}>{say(warning)}</Text>}
          </Box>
          <ShownHands result={result} />
        </>
      ) : (
        <CardsForm
          initial={typed}
          handHint="the player's own cards"
          action="show who won"
          onSubmit={settle}
          onCancel={onBack}
        />
      )}
    </Screen>
  );
}
