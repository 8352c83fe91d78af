import { print } from "@fairdraw/cli";
import { BingoSet, seededBingoSet } from "@fairdraw/core/bingo";
import { InputError, printable } from "@fairdraw/core/input";
import { sealOf } from "@fairdraw/core/random";
import { runLineCommands } from "../../plain/line-commands.ts";
import { openScreen, wantsScreen } from "../open-screen.ts";
import { chooseSeed } from "../seed.ts";
import { readCallOptions } from "./calls.ts";
import type { BingoFlags } from "./register.ts";

/** Runs `bingo`: the Bingo screen, or one command a line. */
export async function callBingo(flags: BingoFlags): Promise<void> {
  const options = readCallOptions(flags);
  const seed = chooseSeed(flags);
  if (wantsScreen(flags)) {
    const props = { seed, ...options };
    return openScreen(async () => (await import("../../screens/bingo/bingo-screen.tsx")).BingoScreen, props);
  }
  const set = seededBingoSet(seed, options);
  const call = (): string => {
    const ball = set.getNextItem();
    if (!ball) throw new InputError(`All ${options.balls} balls are out. Type end to see the seed.`);
    return `${options.balls - set.numberRemaining()}. ${ball}`;
  };
  const board = (): string => {
    const text = new BingoSet(undefined, options).generateBingoBoard();
    if (text === null) throw new InputError("A board needs 75 balls. Leave out --balls to play with them.");
    return text;
  };
  print(`Seal: ${sealOf(seed)}`);
  await runLineCommands(
    [
      { usage: "call", summary: "Call the next ball, as an empty line does", run: call },
      { usage: "board", summary: "Generate a board", run: board },
      { usage: "end", summary: "End the game and show its seed", ends: true, run: () => `Seed: ${printable(seed)}` },
    ],
    { emptyLine: "call" },
  );
}
