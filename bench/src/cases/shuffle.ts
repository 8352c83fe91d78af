import { race, type Way, warm, ways } from "../measure.ts";
import { row, showTime } from "../table.ts";

const pureRand = (generator: string): Record<string, Way> =>
  ways(["counting up", "counting down"], (way) => warm("shuffle", "pure-rand", way, generator));

const times = race("10,000 shuffles of 52 cards", {
  Fairdraw: warm("shuffle"),
  lodash: ways(["one module", "the whole library"], (way) => warm("shuffle", "lodash", way)),
  xoroshiro: pureRand("xoroshiro128plus"),
  xorshift: pureRand("xorshift128plus"),
  congruential: pureRand("congruential32"),
});
const { Fairdraw: ms } = times;
row(`A shuffle of 52 cards, ${showTime(ms / 10_000)}`, "lodash", times.lodash / ms, ["At least", 1.5, "× as fast"]);
row("", "Fisher–Yates on pure-rand's xoroshiro128+ or xorshift128+", Math.min(times.xoroshiro, times.xorshift) / ms, [
  "At least",
  1,
  "× as fast",
]);
row("", "The same on its 32-bit congruential generator", times.congruential / ms);
