import { createRequire } from "node:module";
import type * as Peer from "@poker-apprentice/hand-evaluator";

// It is CommonJS, which `require` loads sooner than `import` does.
const { equityHoldem }: typeof Peer = createRequire(import.meta.url)("@poker-apprentice/hand-evaluator");
const hands: Parameters<typeof equityHoldem>[0] = [
  ["As", "Ks"],
  ["Qh", "Qd"],
];
const wins = (): number => equityHoldem(hands, [])[0].wins;
if (process.argv[2] === "warm") (await import("../stopwatch.ts")).time(wins);
else console.log(wins());
