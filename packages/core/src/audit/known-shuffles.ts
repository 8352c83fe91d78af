import { type Random, shuffle } from "../random/index.ts";
import { scramble } from "./repeats.ts";

/** A way to shuffle that has shipped in real programs. */
export interface KnownShuffle {
  id: string;
  name: string;
  /** What it does and what comes of it, in a sentence or two. */
  about: string;
  /** How many shuffles of 52 cards show its fault at least 18 times in 20. The fair one has none. */
  caughtWithin?: number;
  /** Shuffles in place. */
  run: (items: number[], random: Random) => void;
}

/** Swaps each of the first `count` items with the one that `partner` names. */
function swapEach(items: number[], count: number, partner: (place: number) => number): void {
  for (let i = 0; i < count; i++) {
    const j = partner(i);
    [items[i], items[j]] = [items[j], items[i]];
  }
}

/** One riffle by the Gilbert–Shannon–Reeds model, which fits how people shuffle. */
function riffle(items: number[], random: Random): void {
  const fromTop = items.map(() => random.below(2) === 1);
  const before = [...items];
  let [top, bottom] = [0, fromTop.filter(Boolean).length];
  for (const [place, isTop] of fromTop.entries()) items[place] = before[isTop ? top++ : bottom++];
}

/** A correct shuffle from a small generator, seeded anew each time. */
function reseeded(bits: number): KnownShuffle["run"] {
  return (items, random) => {
    let state = scramble(random.below(2 ** bits));
    shuffle(items, { below: (n) => Math.floor(((scramble(state++) >>> 0) / 2 ** 32) * n) });
  };
}

/** Fairdraw's shuffle, then the classic broken ones. */
export const KNOWN_SHUFFLES: readonly KnownShuffle[] = [
  {
    id: "fairdraw",
    name: "Fairdraw's shuffle",
    about: "Each place in turn gets one of the cards not yet placed, all equally likely (Fisher–Yates).",
    run: shuffle,
  },
  {
    id: "any-position",
    name: "Swap with any position",
    about: "Each card is swapped with any of the 52. It looks more thorough, but favours some orders.",
    caughtWithin: 1_000,
    run: (items, random) => swapEach(items, items.length, () => random.below(items.length)),
  },
  {
    id: "comparator",
    name: "Random sort comparator",
    about: "The cards are sorted with a coin toss for each comparison. They stay near where they started.",
    caughtWithin: 1_000,
    run: (items, random) => items.sort(() => random.below(2) - 0.5),
  },
  {
    id: "sattolo",
    name: "Sattolo's off-by-one",
    about: "The random index is one short, so no card can ever stay where it was.",
    caughtWithin: 100,
    run: (items, random) => swapEach(items, items.length - 1, (i) => i + 1 + random.below(items.length - i - 1)),
  },
  {
    id: "another",
    name: "Swap with another",
    about: "Each card is swapped with a different one. That is always 52 swaps, so half of all orders never come.",
    caughtWithin: 100,
    run: (items, random) =>
      swapEach(items, items.length, (i) => (i + 1 + random.below(items.length - 1)) % items.length),
  },
  {
    id: "riffles",
    name: "Seven riffles",
    about: "The usual advice for real cards. Runs of the starting order still show.",
    caughtWithin: 300,
    run: (items, random) => {
      for (let i = 0; i < 7; i++) riffle(items, random);
    },
  },
  {
    id: "modulo",
    name: "byte % n",
    about: "The index is the remainder of a random byte. 256 seldom divides evenly, so low indexes come more often.",
    caughtWithin: 5_000,
    run: (items, random) => swapEach(items, items.length - 1, (i) => i + (random.below(256) % (items.length - i))),
  },
  {
    id: "seed-16",
    name: "16-bit seed",
    about: "A correct shuffle, seeded each time with one of 65,536 numbers. Whole decks soon come again.",
    caughtWithin: 2_000,
    run: reseeded(16),
  },
  {
    id: "seed-32",
    name: "32-bit seed",
    about: "A correct shuffle with four billion seeds. The map looks clean, but whole decks come again.",
    caughtWithin: 300_000,
    run: reseeded(32),
  },
];
