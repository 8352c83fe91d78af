import { type Showdown, showdown } from "@fairdraw/core/poker";
import { type Card, type DeckOfCards, HAND_COUNT, seededDeck } from "@fairdraw/core/poker/deck";
import { freshSeed } from "@fairdraw/core/random";
import { countOf } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { Confirm } from "../components/confirm.tsx";
import { Screen } from "../components/screen.tsx";
import { SeedForm } from "../components/seed-form.tsx";
import type { KeyBinding } from "../keyboard/keyboard.ts";
import { OddsScreen } from "./odds-screen.tsx";
import { ShowdownScreen } from "./showdown-screen.tsx";
import { ShownHands } from "./shown-hands.tsx";
import { Pile, Remaining } from "./table-views.tsx";
import { DEFAULT_HANDS, tooFewCards } from "./wording.ts";

const ABOUT = "One deck of 52. Cards that are drawn or dealt stay out until you reset it or take a new one.";

interface Table {
  seed: string;
  deck: DeckOfCards;
  drawn: Card[];
  dealt: Showdown | null;
  view: "pile" | "peek" | "remaining" | "hands";
  message: string;
}

function newTable(seed: string = freshSeed()): Table {
  const message = "A new deck, mixed. Press Enter to deal.";
  return { seed, deck: seededDeck(seed), drawn: [], dealt: null, view: "pile", message };
}

/** One deck to mix, peek at, draw from and deal. */
export function CardsScreen({ seed, hands = DEFAULT_HANDS }: { seed?: string; hands?: number }): ReactElement {
  const [table, setTable] = useState(() => newTable(seed));
  const [players, setPlayers] = useState(hands);
  const [prompt, setPrompt] = useState<"short" | "seed" | null>(null);
  const [tool, setTool] = useState<"showdown" | "odds" | null>(null);
  if (tool === "showdown") return <ShowdownScreen onBack={() => setTool(null)} />;
  if (tool === "odds") return <OddsScreen seed={table.seed} onBack={() => setTool(null)} />;

  const { deck, view } = table;
  const top = deck.peek();
  const closePrompt = (): void => setPrompt(null);
  const show = (changes: Partial<Table>): void => {
    setTable({ ...table, ...changes });
    closePrompt();
  };

  const deal = (from: Table): void => {
    const cards = from.deck.dealHands(players);
    const dealt = cards && showdown(cards);
    if (dealt) show({ ...from, dealt, view: "hands", message: dealt.verdict });
    else setPrompt("short");
  };
  const draw = (): void => {
    const card = deck.getNextItem();
    if (!card) return;
    const ending = deck.peek() ? "" : " The deck is empty: press n for a new one.";
    show({ drawn: [...table.drawn, card], view: "pile", message: `You drew the ${card}.${ending}` });
  };
  const peek = (): void => show({ view: "peek", message: `The next card is the ${top}.` });
  const list = (): void => show({ view: "remaining", message: "The cards that are left, top one first." });
  const mix = (): void => {
    deck.mixup();
    show({ view: view === "remaining" ? view : "pile", message: `Mixed ${countOf(deck.numberRemaining(), "card")}.` });
  };
  const reset = (): void => {
    deck.reset();
    show({ drawn: [], view: "remaining", message: "Every card is back, in order. Press m to mix them." });
  };
  const seat = (key: string): void => {
    const count = players + (key === "left" || key === "-" ? -1 : 1);
    setPlayers(Math.min(Math.max(count, HAND_COUNT.min), HAND_COUNT.max));
  };

  const when = top !== null;
  const keys: KeyBinding[] = [
    {
      keys: ["enter"],
      label: "deal",
      help: "Deal five cards to each player, and show who wins",
      run: () => deal(table),
    },
    { keys: ["left", "right", "-", "+"], shown: "←→", label: "players", help: "Seat 1 to 10 players", run: seat },
    { keys: ["d"], label: "draw", help: "Take the top card", when, run: draw },
    { keys: ["p"], label: "peek", help: "Look at the top card, and leave it", when, run: peek },
    { keys: ["l"], label: "list", help: "Lay out the cards that are left", when, run: list },
    { keys: ["m"], label: "mix", help: "Shuffle the cards that are left", when, run: mix },
    { keys: ["r"], label: "reset", help: "Put every card back, in order", run: reset },
    { keys: ["n"], label: "new deck", help: "Take a new, mixed deck", run: () => show(newTable()) },
    { keys: ["s"], label: "seed", help: "Take the deck that a seed gives", run: () => setPrompt("seed") },
    { keys: ["w"], label: "who won?", help: "Settle a showdown from your own table", run: () => setTool("showdown") },
    { keys: ["o"], label: "odds", help: "Find each hand's chances in hold'em", run: () => setTool("odds") },
  ];

  const bottom = (
    <>
      {prompt === "short" && (
        <Confirm
          question={`${tooFewCards(deck, players)} Deal from a new one?`}
          enterAgrees
          onYes={() => deal(newTable())}
          onNo={closePrompt}
        />
      )}
      {prompt === "seed" && <SeedForm onSeed={(typed) => show(newTable(typed))} onCancel={closePrompt} />}
      {prompt === null && <Text>{table.message}</Text>}
    </>
  );
  const status = `${countOf(players, "player")} · ${countOf(deck.numberRemaining(), "card")} left`;
  return (
    <Screen title="Cards" status={status} about={ABOUT} keys={keys} seed={table.seed} bottom={bottom}>
      <Box flexDirection="column" paddingTop={1}>
        {view === "hands" && table.dealt && <ShownHands result={table.dealt} />}
        {view === "remaining" && <Remaining cards={deck.remainingItems()} />}
        {(view === "pile" || view === "peek") && <Pile top={top} peeking={view === "peek"} drawn={table.drawn} />}
      </Box>
    </Screen>
  );
}
