import { time } from "../stopwatch.ts";

const cards = Array.from({ length: 52 }, (_, card) => card);
const [library, way, generatorName] = process.argv.slice(2);

async function fairdraw(): Promise<() => unknown> {
  const { createRandom, shuffle } = await import("fairdraw");
  const random = createRandom("bench");
  return () => shuffle(cards, random);
}

async function lodash(): Promise<() => unknown> {
  const shuffle =
    way === "one module" ? (await import("lodash/shuffle.js")).default : (await import("lodash")).default.shuffle;
  return () => shuffle(cards);
}

async function pureRand(): Promise<() => unknown> {
  const { uniformInt } = await import("pure-rand/distribution/uniformInt");
  const generator = (await import(`pure-rand/generator/${generatorName}`))[generatorName](42);
  function swap(i: number): void {
    const j = uniformInt(generator, 0, i);
    const card = cards[j];
    cards[j] = cards[i];
    cards[i] = card;
  }
  // Only when counting up can V8 prove that the range is positive. Otherwise the `%` in `uniformInt` is done in floating point.
  if (way === "counting up") {
    return () => {
      for (let i = 1; i < cards.length; i++) swap(i);
    };
  }
  return () => {
    for (let i = cards.length - 1; i > 0; i--) swap(i);
  };
}

const shuffleOnce = await (library === "lodash" ? lodash() : library === "pure-rand" ? pureRand() : fairdraw());
time(() => {
  for (let i = 0; i < 10_000; i++) shuffleOnce();
}, 150);
