import { createRequire } from "node:module";
import { equityHoldem } from "@poker-apprentice/hand-evaluator";
import { evaluate } from "@pokertools/evaluator";
import { createRandom, holdemOdds, parseCards, rank5, rank7, shuffle } from "fairdraw";
import { node, program, race, target } from "../measure.ts";

// All three libraries number the faces alike and give the same ranks, so each gets the same numbers and parses nothing.
// phe is called below its public entry, which would only unpack an array. @pokertools/evaluator takes plain arrays.
const load = createRequire(import.meta.url);
const phe5: typeof rank5 = load("phe/lib/evaluator5");
const phe7: typeof rank7 = load("phe/lib/evaluator7");
const five = [0, 0, 0, 0, 0];

function pokertools5(a: number, b: number, c: number, d: number, e: number): number {
  five[0] = a;
  five[1] = b;
  five[2] = c;
  five[3] = d;
  five[4] = e;
  return evaluate(five);
}

/** Races contenders that must agree on their answer, and holds Fairdraw to a lead over each peer. */
async function compare(title: string, lead: number, contenders: Record<string, () => unknown>): Promise<void> {
  const answers = new Set(Object.values(contenders).map((contender) => contender()));
  if (answers.size > 1) throw new Error(`${title}: the answers differ (${[...answers].join(", ")}).`);
  const { fairdraw, ...peers } = await race(title, contenders, { turns: 15 });
  for (const [peer, ms] of Object.entries(peers)) target(`speed against ${peer}`, ms / fairdraw, "at least", lead);
}

// Each contender has a loop of its own. A shared one would call three functions from one place, and inline none.
await compare("All 2,598,960 five-card hands", 8, {
  fairdraw() {
    let total = 0;
    for (let a = 4; a < 52; a++)
      for (let b = 3; b < a; b++)
        for (let c = 2; c < b; c++)
          for (let d = 1; d < c; d++) for (let e = 0; e < d; e++) total = (total + rank5(a, b, c, d, e)) | 0;
    return total;
  },
  "@pokertools/evaluator"() {
    let total = 0;
    for (let a = 4; a < 52; a++)
      for (let b = 3; b < a; b++)
        for (let c = 2; c < b; c++)
          for (let d = 1; d < c; d++) for (let e = 0; e < d; e++) total = (total + pokertools5(a, b, c, d, e)) | 0;
    return total;
  },
  phe() {
    let total = 0;
    for (let a = 4; a < 52; a++)
      for (let b = 3; b < a; b++)
        for (let c = 2; c < b; c++)
          for (let d = 1; d < c; d++) for (let e = 0; e < d; e++) total = (total + phe5(a, b, c, d, e)) | 0;
    return total;
  },
});

function randomHands(count: number): Uint8Array {
  const random = createRandom("bench");
  const deck = Array.from({ length: 52 }, (_, card) => card);
  const cards = new Uint8Array(7 * count);
  for (let at = 0; at < cards.length; at += 7) cards.set(shuffle(deck, random).slice(0, 7), at);
  return cards;
}

function raceOnSevenCards(cards: Uint8Array): Promise<void> {
  const arrays = Array.from({ length: cards.length / 7 }, (_, hand) => [...cards.subarray(7 * hand, 7 * hand + 7)]);
  return compare("1,000,000 random seven-card hands", 8, {
    fairdraw() {
      let total = 0;
      for (let i = 0; i < cards.length; i += 7) {
        total =
          (total +
            rank7(cards[i], cards[i + 1], cards[i + 2], cards[i + 3], cards[i + 4], cards[i + 5], cards[i + 6])) |
          0;
      }
      return total;
    },
    "@pokertools/evaluator"() {
      let total = 0;
      for (let i = 0; i < arrays.length; i++) total = (total + evaluate(arrays[i])) | 0;
      return total;
    },
    phe() {
      let total = 0;
      for (let i = 0; i < cards.length; i += 7) {
        total =
          (total + phe7(cards[i], cards[i + 1], cards[i + 2], cards[i + 3], cards[i + 4], cards[i + 5], cards[i + 6])) |
          0;
      }
      return total;
    },
  });
}
await raceOnSevenCards(randomHands(1_000_000));

const hands = [parseCards("AsKs"), parseCards("QhQd")];
await compare("Exact odds of AsKs against QhQd, warm", 100, {
  fairdraw: () => holdemOdds(hands).hands[0].wins,
  "@poker-apprentice/hand-evaluator": () =>
    equityHoldem(
      [
        ["As", "Ks"],
        ["Qh", "Qd"],
      ],
      [],
    )[0].wins,
});

await compare("The same, as a whole process", 2, {
  fairdraw: () => node([program("poker-odds")]),
  "@poker-apprentice/hand-evaluator": () => node([program("poker-odds-peer")]),
});
