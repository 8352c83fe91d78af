import { BOARD_SIZE, type TypedCards } from "@fairdraw/core/poker";
import { findOuts, type OddsQuestion, readTable } from "@fairdraw/core/poker/odds";
import { say } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import { type ReactElement, useContext, useState } from "react";
import { Form } from "../components/form.tsx";
import { Screen } from "../components/screen.tsx";
import { SessionContext } from "../components/session.ts";
import { COLOURS } from "../components/theme.ts";
import { type KeyBinding, placeAfter } from "../keyboard/keyboard.ts";
import { useKeys } from "../keyboard/use-keys.tsx";
import { CardsForm } from "./cards-form.tsx";
import { NextCardView, RangeGridView } from "./grid-views.tsx";
import { type FoundOdds, OddsView } from "./odds-view.tsx";
import { useOdds } from "./use-odds.ts";

const ABOUT =
  "Each hand's chances in hold'em or Omaha. Equity is its average share of the pot. On the flop and the turn, " +
  "an out is a next card that would put it in the lead. A hand that you did not see can be random, or in hold'em " +
  "a range such as QQ+, AKs, A5s-A2s, 15% or JJ:0.5.";
const FIRST_CARDS: TypedCards = { hands: ["As Ks", "Qh Qd"], dead: "" };
const BAR_WIDTH = 40;

function Counting({ done, onCancel }: { done: number; onCancel: () => void }): ReactElement {
  const { quit } = useContext(SessionContext);
  const keys = [
    { keys: ["escape"], label: "cancel", run: onCancel },
    { keys: ["q"], label: "quit", run: () => quit?.() },
  ];
  useKeys(keys, { level: "prompt" });
  return (
    <Box flexDirection="column" padding={2} rowGap={1}>
      <Text>Working out the odds: {Math.floor(100 * done)}%</Text>
      <Text color={COLOURS.good}>{"█".repeat(Math.round(BAR_WIDTH * done)).padEnd(BAR_WIDTH, "░")}</Text>
    </Box>
  );
}

/** The odds of typed cards and ranges. A simulation follows from `seed`. */
export function OddsScreen({ seed, onBack }: { seed: string; onBack: () => void }): ReactElement {
  const [typed, setTyped] = useState(FIRST_CARDS);
  const [result, setResult] = useState<(FoundOdds & { typed: TypedCards }) | null>(null);
  const [chosen, setChosen] = useState(0);
  const [view, setView] = useState<"odds" | "grid" | "next" | "dealing">("odds");
  const search = useOdds();

  const calculate = (answers: TypedCards, counting: OddsQuestion["counting"] = "quick"): Promise<void> => {
    const table = readTable(answers);
    const outs = findOuts(table);
    setTyped(answers);
    setView("odds");
    return search.start({ typed: answers, counting, seed, startingHands: true, nextCards: true }, (odds) => {
      setResult({ table, outs, odds, typed: answers });
      setChosen(
        Math.max(0, outs?.findIndex(({ standing }) => standing !== "ahead") ?? table.ranges.findIndex(Boolean)),
      );
    });
  };

  function resultKeys({ table, odds, typed: asked }: NonNullable<typeof result>): KeyBinding[] {
    const toggle = (wanted: typeof view) => (): void => setView(view === wanted ? "odds" : wanted);
    const choose = (key: string): void => setChosen(placeAfter(key, chosen, table.hands.length));
    const edit = (): void => setResult(null);
    const [isOpen, hasGrid] = [table.board.length < BOARD_SIZE, table.game === "holdem"];
    const [hasNext, isSampled] = [odds.nextCards !== undefined, odds.seed !== undefined];
    const count = (): Promise<void> => calculate(asked, "always");
    return [
      { keys: ["enter", "e"], label: "change cards", run: edit },
      { keys: ["b"], label: "add to board", help: "Add the flop, turn or river", when: isOpen, run: toggle("dealing") },
      { keys: ["up", "down"], shown: "↑↓", label: "player", help: "Choose whose outs or grid to show", run: choose },
      { keys: ["g"], label: "grid", help: "Show each starting hand's equity", when: hasGrid, run: toggle("grid") },
      { keys: ["n"], label: "next card", help: "Show what each next card does", when: hasNext, run: toggle("next") },
      { keys: ["x"], label: "exact", help: "Count every deal, however long it takes", when: isSampled, run: count },
    ];
  }

  function body(): ReactElement {
    if (search.progress !== null) return <Counting done={search.progress} onCancel={search.cancel} />;
    if (result === null) {
      const hint = "cards, a range or random";
      return (
        <CardsForm initial={typed} handHint={hint} action="find the odds" onSubmit={calculate} onCancel={onBack} />
      );
    }
    if (view === "grid") return <RangeGridView {...result} seat={chosen} />;
    if (view === "next") return <NextCardView {...result} seat={chosen} />;
    return <OddsView {...result} outs={view === "dealing" ? null : result.outs} chosen={chosen} />;
  }

  function bottom(): ReactElement | null {
    if (search.failure) return <Text color={COLOURS.bad}>✗ {search.failure}</Text>;
    if (result === null || search.progress !== null || view === "next") return null;
    if (view !== "dealing") return <Text>{say({ code: "odds-method", ...result.odds })}</Text>;
    return (
      <Form
        fields={[{ name: "board", label: "Add to the board", width: 20 }]}
        action="add"
        onSubmit={({ board }) => calculate({ ...result.typed, board: `${result.typed.board} ${board}`.trim() })}
        onCancel={() => setView("odds")}
      />
    );
  }

  return (
    <Screen
      title="Poker › Odds"
      about={ABOUT}
      keys={result ? resultKeys(result) : []}
      seed={result?.odds.seed}
      bottom={bottom()}
      onBack={result && view !== "odds" ? () => setView("odds") : onBack}
    >
      {body()}
    </Screen>
  );
}
