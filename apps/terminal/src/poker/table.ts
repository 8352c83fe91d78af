import { parseWholeNumber } from "@fairdraw/core/base";
import { HAND_COUNT, seededDeck } from "@fairdraw/core/poker/deck";
import { countOf, printable } from "@fairdraw/core/words";
import { type LineCommand, runLineCommands } from "../plain/line-commands.ts";
import { openScreen, wantsScreen } from "../shell/open-screen.ts";
import { chooseAndTellSeed, chooseSeed } from "../shell/seed.ts";
import { dealLines } from "./lines.ts";
import type { PokerFlags } from "./register.ts";
import { DEFAULT_HANDS, tooFewCards } from "./wording.ts";

const EMPTY = "The deck is empty. Type new for a new deck.";

function tableCommands(firstSeed: string, usualHands: number): LineCommand[] {
  let seed = firstSeed;
  let deck = seededDeck(seed);
  const left = (): string => countOf(deck.numberRemaining(), "card");
  return [
    {
      usage: "deal [HANDS]",
      summary: `Deal five cards each to 1 to 10 players (${usualHands} unless given)`,
      run(count) {
        const hands = count === "" ? usualHands : parseWholeNumber(count, HAND_COUNT);
        const dealt = deck.dealHands(hands);
        return dealt ? dealLines(dealt) : `${tooFewCards(deck, hands)} Type new for a new deck.`;
      },
    },
    { usage: "draw", summary: "Take the top card", run: () => String(deck.getNextItem() ?? EMPTY) },
    { usage: "peek", summary: "Look at the top card, and leave it", run: () => String(deck.peek() ?? EMPTY) },
    { usage: "count", summary: "Count the cards that are left", run: () => `${left()} left.` },
    { usage: "list", summary: "List the cards that are left, top one first", run: () => String(deck) || EMPTY },
    {
      usage: "mix",
      summary: "Shuffle the cards that are left",
      run() {
        deck.mixup();
        return `Mixed ${left()}.`;
      },
    },
    {
      usage: "reset",
      summary: "Put every card back, in order",
      run() {
        deck.reset();
        return `All ${left()} are back, in order.`;
      },
    },
    {
      usage: "new [SEED]",
      summary: "Take a new, mixed deck",
      run(text) {
        seed = chooseAndTellSeed({ seed: text || undefined });
        deck = seededDeck(seed);
        return `A new deck of ${left()}, mixed.`;
      },
    },
    { usage: "seed", summary: "Show the seed of this deck", run: () => `Seed: ${printable(seed)}` },
  ];
}

/** Runs `poker`: the Cards screen, or one command a line. */
export async function playCards(flags: PokerFlags): Promise<void> {
  const hands = flags.hands === undefined ? DEFAULT_HANDS : parseWholeNumber(flags.hands, HAND_COUNT);
  if (!wantsScreen(flags)) return runLineCommands(tableCommands(chooseAndTellSeed(flags), hands));
  const seed = chooseSeed(flags);
  await openScreen(async () => (await import("./cards-screen.tsx")).CardsScreen, { seed, hands });
}
