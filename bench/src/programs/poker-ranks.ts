import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { time } from "../stopwatch.ts";

// All three libraries number the faces alike and give the same ranks, so each gets the same numbers and parses nothing.
type Rank = (...cards: number[]) => number;
const [size, library, handsFile, way] = process.argv.slice(2);
const load = createRequire(import.meta.url);

async function evaluator(): Promise<Rank> {
  // phe is called below its public entry, which would only unpack an array.
  if (library === "phe") return load(`phe/lib/evaluator${size}`);
  if (library === "Fairdraw") return (await import("fairdraw"))[size === "5" ? "rank5" : "rank7"];
  const { evaluate } = await import("@pokertools/evaluator");
  const hand = size === "5" ? [0, 0, 0, 0, 0] : [0, 0, 0, 0, 0, 0, 0];
  function five(a: number, b: number, c: number, d: number, e: number): number {
    hand[0] = a;
    hand[1] = b;
    hand[2] = c;
    hand[3] = d;
    hand[4] = e;
    return evaluate(hand);
  }
  function seven(a: number, b: number, c: number, d: number, e: number, f: number, g: number): number {
    hand[5] = f;
    hand[6] = g;
    return five(a, b, c, d, e);
  }
  return size === "5" ? five : seven;
}
const rank = await evaluator();

function rankAllFives(): number {
  let total = 0;
  for (let a = 4; a < 52; a++)
    for (let b = 3; b < a; b++)
      for (let c = 2; c < b; c++)
        for (let d = 1; d < c; d++) for (let e = 0; e < d; e++) total = (total + rank(a, b, c, d, e)) | 0;
  return total;
}

function rankSevens(cards: Uint8Array): number {
  let total = 0;
  for (let i = 0; i < cards.length; i += 7) {
    total =
      (total + rank(cards[i], cards[i + 1], cards[i + 2], cards[i + 3], cards[i + 4], cards[i + 5], cards[i + 6])) | 0;
  }
  return total;
}

if (size === "5") {
  time(rankAllFives);
} else {
  const cards = Uint8Array.from(readFileSync(handsFile));
  if (way === "ready-made arrays") {
    const { evaluate } = await import("@pokertools/evaluator");
    const hands = Array.from({ length: cards.length / 7 }, (_, hand) => [...cards.subarray(7 * hand, 7 * hand + 7)]);
    time(() => {
      let total = 0;
      for (let i = 0; i < hands.length; i++) total = (total + evaluate(hands[i])) | 0;
      return total;
    });
  } else {
    time(() => rankSevens(cards));
  }
}
