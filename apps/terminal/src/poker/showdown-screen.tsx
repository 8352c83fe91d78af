import { rarityNote, readShowdown, type TypedCards, unequalHands } from "@fairdraw/core/poker";
import { say } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { Pager } from "../components/pager.tsx";
import { Screen } from "../components/screen.tsx";
import { COLOURS } from "../components/theme.ts";
import type { KeyBinding } from "../keyboard/keyboard.ts";
import { CardsForm } from "./cards-form.tsx";
import { potLines } from "./lines.ts";
import { CardLine } from "./playing-card.tsx";
import { ShownHands } from "./shown-hands.tsx";

const ABOUT =
  "Each player plays the best five of their own cards and the board's, which must come to five, six or seven. " +
  "In Omaha they play exactly two of their own. For side pots, give what each player put in, and write fold for " +
  "the hand of one who folded.";
const NO_CARDS: TypedCards = { hands: [], stakes: "" };

/** Settles who won, from the cards on a real table. */
export function ShowdownScreen({ onBack }: { onBack: () => void }): ReactElement {
  const [typed, setTyped] = useState(NO_CARDS);
  const [result, setResult] = useState<ReturnType<typeof readShowdown> | null>(null);
  const [wantsHands, setWantsHands] = useState(false);
  const edit = (known: TypedCards): void => {
    setTyped(known);
    setResult(null);
  };
  const settle = (known: TypedCards): void => {
    setResult(readShowdown({ ...known, stakes: known.stakes?.trim() || undefined }));
    setWantsHands(false);
    setTyped(known);
  };
  const warning = result && unequalHands(result);
  const pots = result && "pots" in result ? potLines(result) : null;
  const showsPots = pots !== null && !wantsHands;
  const keys: KeyBinding[] = [
    { keys: ["enter", "e"], label: "change cards", run: () => edit(typed) },
    { keys: ["n"], label: "new showdown", run: () => edit({ ...NO_CARDS, game: typed.game }) },
    { keys: ["p"], label: showsPots ? "hands" : "pots", when: pots !== null, run: () => setWantsHands(!wantsHands) },
  ];
  return (
    <Screen
      title="Poker › Who won?"
      about={ABOUT}
      keys={keys}
      onBack={onBack}
      footnote={result && !showsPots ? say(rarityNote(result)) : undefined}
      bottom={result && !showsPots && <Text bold>{result.verdict}</Text>}
    >
      {showsPots ? (
        <Box paddingTop={1} flexDirection="column">
          <Pager lines={pots} height={18} />
        </Box>
      ) : result ? (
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
          handHint="the player's own cards, or fold"
          action="show who won"
          onSubmit={settle}
          onCancel={onBack}
        />
      )}
    </Screen>
  );
}
