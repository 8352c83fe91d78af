import { createRequire } from "node:module";
import type * as Peer from "@poker-apprentice/hand-evaluator";
import { time } from "../stopwatch.ts";

const { equityOmaha }: typeof Peer = createRequire(import.meta.url)("@poker-apprentice/hand-evaluator");
const hands = process.argv.slice(2).map((hand) => hand.match(/../g)) as Parameters<typeof equityOmaha>[0];
time(
  () => {
    const odds = equityOmaha(hands, []);
    return [odds[0].total, ...odds.map(({ wins }) => wins)];
  },
  300,
  { warmUpMs: 1000 },
);
