import { createRandom, shuffle } from "fairdraw";
import lodash from "lodash";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { race, target } from "../measure.ts";

const SHUFFLES = 10_000;
const random = createRandom("bench");
const generator = xoroshiro128plus(42);
let cards = lodash.range(52);

function fisherYates(items: number[]): void {
  for (let i = items.length - 1; i > 0; i--) {
    const j = uniformInt(generator, 0, i);
    const item = items[j];
    items[j] = items[i];
    items[i] = item;
  }
}

const times = await race("10,000 shuffles of 52 cards", {
  fairdraw() {
    for (let i = 0; i < SHUFFLES; i++) shuffle(cards, random);
  },
  lodash() {
    for (let i = 0; i < SHUFFLES; i++) cards = lodash.shuffle(cards);
  },
  "pure-rand xoroshiro128+"() {
    for (let i = 0; i < SHUFFLES; i++) fisherYates(cards);
  },
});
target("speed against lodash", times.lodash / times.fairdraw, "at least", 1.5);
target("speed against pure-rand", times["pure-rand xoroshiro128+"] / times.fairdraw, "at least", 1);
