import { parseWholeNumber } from "@fairdraw/core/base";
import { type DealerAction, type DealerSnapshot, openDealer, USUAL_HANDS } from "@fairdraw/core/poker";
import { HAND_COUNT } from "@fairdraw/core/poker/deck";
import { countOf, printable, say } from "@fairdraw/core/words";
import { type LineCommand, runLineCommands } from "../plain/line-commands.ts";
import { openScreen, wantsScreen } from "../shell/open-screen.ts";
import { chooseAndTellSeed, chooseSeed } from "../shell/seed.ts";
import { dealLines } from "./lines.ts";
import type { PokerFlags } from "./register.ts";

function dealerCommands(seed: string, usualHands: number): LineCommand[] {
  const dealer = openDealer(seed);
  /** Plain lines give cards bare, where a screen has a sentence. */
  function ask(
    action: DealerAction,
    answer = ({ news }: DealerSnapshot): string | string[] => say(news),
  ): string | string[] {
    const after = dealer.dispatch(action);
    const isRefused = after.news.code === "deck-short" || after.news.code === "deck-empty";
    return isRefused ? `${say(after.news)} Type new for a new deck.` : answer(after);
  }
  return [
    {
      usage: "deal [HANDS]",
      summary: `Deal five cards each to 1 to 10 players (${usualHands} unless given)`,
      run(count) {
        const hands = count === "" ? usualHands : parseWholeNumber(count, HAND_COUNT);
        return ask({ type: "deal", hands }, ({ dealt }) => (dealt ? dealLines(dealt.showdown) : []));
      },
    },
    { usage: "draw", summary: "Take the top card", run: () => ask({ type: "draw" }, ({ drawn }) => `${drawn.at(-1)}`) },
    {
      usage: "peek",
      summary: "Look at the top card, and leave it",
      run: () => ask({ type: "peek" }, ({ remaining }) => `${remaining[0]}`),
    },
    {
      usage: "count",
      summary: "Count the cards that are left",
      run: () => `${countOf(dealer.snapshot().remaining.length, "card")} left.`,
    },
    {
      usage: "list",
      summary: "List the cards that are left, top one first",
      run: () => ask({ type: "list" }, ({ remaining }) => remaining.join(", ")),
    },
    { usage: "mix", summary: "Shuffle the cards that are left", run: () => ask({ type: "mix" }) },
    { usage: "reset", summary: "Put every card back, in order", run: () => ask({ type: "reset" }) },
    {
      usage: "new [SEED]",
      summary: "Take a new, mixed deck",
      run: (text) => ask({ type: "new", seed: chooseAndTellSeed({ seed: text || undefined }) }),
    },
    { usage: "seed", summary: "Show the seed of this deck", run: () => `Seed: ${printable(dealer.snapshot().seed)}` },
  ];
}

/** Runs `poker`: the Poker screen, or one command a line. */
export async function playCards(flags: PokerFlags): Promise<void> {
  const hands = flags.hands === undefined ? USUAL_HANDS : parseWholeNumber(flags.hands, HAND_COUNT);
  if (!wantsScreen(flags)) return runLineCommands(dealerCommands(chooseAndTellSeed(flags), hands));
  const seed = chooseSeed(flags);
  await openScreen(async () => (await import("./dealer-screen.tsx")).DealerScreen, { seed, hands });
}
