import { type DealerAction, openDealer, rarityNote, USUAL_HANDS } from "@fairdraw/core/poker";
import { type Card, HAND_COUNT } from "@fairdraw/core/poker/deck";
import { freshSeed, seedOrFresh } from "@fairdraw/core/random";
import { countOf, say } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import { type ReactElement, useState, useSyncExternalStore } from "react";
import { Confirm } from "../components/confirm.tsx";
import { Form, SEED_FIELD } from "../components/form.tsx";
import { Screen } from "../components/screen.tsx";
import type { KeyBinding } from "../keyboard/keyboard.ts";
import { OddsScreen } from "./odds-screen.tsx";
import { CardRow, PlayingCard } from "./playing-card.tsx";
import { ShowdownScreen } from "./showdown-screen.tsx";
import { ShownHands } from "./shown-hands.tsx";

const ABOUT = "One deck of 52. Cards that are drawn or dealt stay out until you reset it or take a new one.";

type View = "pile" | "remaining" | "hands";

const HINTS: Record<string, string> = { "deck-new": " Press Enter to deal.", "deck-reset": " Press m to mix them." };

const DRAWN_ON_SHOW = 8;
const THIRTEEN_CARDS = 65;

interface PileProps {
  top: Card | null;
  peeking: boolean;
  drawn: readonly Card[];
}

/** The deck, and beside it the cards last drawn from it. */
function Pile({ top, peeking, drawn }: PileProps): ReactElement {
  return (
    <Box columnGap={6} paddingLeft={2} paddingTop={4}>
      <Box flexDirection="column" alignItems="center" width={7}>
        <Text bold>{top ? "Deck" : "Empty"}</Text>
        {top && <PlayingCard card={peeking ? top : null} lit={peeking} />}
      </Box>
      {drawn.length > 0 && (
        <Box flexDirection="column">
          <Text bold> Drawn, latest first</Text>
          <CardRow cards={drawn.slice(-DRAWN_ON_SHOW).reverse()} lit={peeking ? [] : drawn.slice(-1)} />
        </Box>
      )}
    </Box>
  );
}

/** One deck to mix, peek at, draw from and deal. */
export function DealerScreen(props: { seed?: string; hands?: number }): ReactElement {
  const [dealer] = useState(() => openDealer(props.seed ?? freshSeed()));
  const { seed, remaining, drawn, dealt, news } = useSyncExternalStore(dealer.subscribe, dealer.snapshot);
  const [players, setPlayers] = useState(props.hands ?? USUAL_HANDS);
  const [view, setView] = useState<View>("pile");
  const [open, setOpen] = useState<"short" | "seed" | "showdown" | "odds" | null>(null);
  const close = (): void => setOpen(null);
  if (open === "showdown") return <ShowdownScreen onBack={close} />;
  if (open === "odds") return <OddsScreen seed={seed} onBack={close} />;

  const act = (action: DealerAction, shown: View = "pile"): void => {
    const isShort = dealer.dispatch(action).news.code === "deck-short";
    setOpen(isShort ? "short" : null);
    if (!isShort) setView(shown);
  };
  const deal = (): void => act({ type: "deal", hands: players }, "hands");
  const takeNew = (): void => act({ type: "new", seed: freshSeed() });
  const takeTyped = (typed: { seed: string }): void => act({ type: "new", seed: seedOrFresh(typed.seed) });
  const mix = (): void => act({ type: "mix" }, view === "remaining" ? view : "pile");
  const reset = (): void => act({ type: "reset" }, "remaining");
  const seat = (key: string): void => {
    const count = players + (key === "left" || key === "-" ? -1 : 1);
    setPlayers(Math.min(Math.max(count, HAND_COUNT.min), HAND_COUNT.max));
  };

  const when = remaining.length > 0;
  const keys: KeyBinding[] = [
    { keys: ["enter"], label: "deal", help: "Deal five cards to each player, and show who wins", run: deal },
    { keys: ["left", "right", "-", "+"], shown: "←→", label: "players", help: "Seat 1 to 10 players", run: seat },
    { keys: ["d"], label: "draw", help: "Take the top card", when, run: () => act({ type: "draw" }) },
    { keys: ["p"], label: "peek", help: "Look at the top card, and leave it", when, run: () => act({ type: "peek" }) },
    { keys: ["l"], label: "list", help: "Lay out what is left", when, run: () => act({ type: "list" }, "remaining") },
    { keys: ["m"], label: "mix", help: "Shuffle the cards that are left", when, run: mix },
    { keys: ["r"], label: "reset", help: "Put every card back, in order", run: reset },
    { keys: ["n"], label: "new deck", help: "Take a new, mixed deck", run: takeNew },
    { keys: ["s"], label: "seed", help: "Take the deck that a seed gives", run: () => setOpen("seed") },
    { keys: ["w"], label: "who won?", help: "Settle a showdown from your own table", run: () => setOpen("showdown") },
    { keys: ["o"], label: "odds", help: "Find each hand's chances in hold'em or Omaha", run: () => setOpen("odds") },
  ];

  const dealFromNew = (): void => act({ type: "new", seed: freshSeed(), moves: String(players) }, "hands");
  const hint = when ? HINTS[news.code] : news.code === "deck-drawn" && " The deck is empty: press n for a new one.";
  const bottom = (
    <>
      {open === "short" && (
        <Confirm question={`${say(news)} Deal from a new one?`} enterAgrees onYes={dealFromNew} onNo={close} />
      )}
      {open === "seed" && <Form fields={[SEED_FIELD]} action="start" onSubmit={takeTyped} onCancel={close} />}
      {open === null && view === "hands" && dealt && <Text dimColor>{say(rarityNote(dealt.showdown))}</Text>}
      {open === null && <Text>{say(news) + (hint || "")}</Text>}
    </>
  );
  const status = `${countOf(players, "player")} · ${countOf(remaining.length, "card")} left`;
  return (
    <Screen title="Poker" status={status} about={ABOUT} spaced keys={keys} seed={seed} bottom={bottom}>
      {view === "hands" && dealt && <ShownHands result={dealt.showdown} />}
      {view === "remaining" && (
        <Box width={THIRTEEN_CARDS} alignSelf="center" paddingTop={1}>
          <CardRow cards={remaining} size="small" />
        </Box>
      )}
      {view === "pile" && <Pile top={remaining[0] ?? null} peeking={news.code === "deck-peeked"} drawn={drawn} />}
    </Screen>
  );
}
