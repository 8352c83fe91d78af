import { print, printJson } from "@fairdraw/cli";
import { countHeadsOdds, parseSettings } from "@fairdraw/core/count-heads";
import { formatChance } from "@fairdraw/core/words";
import { required } from "../shell/flags.ts";
import type { HeadsFlags } from "./register.ts";

/** Runs `heads odds`. */
export function printOdds(flags: HeadsFlags): void {
  const odds = countHeadsOdds(
    parseSettings({
      capacity: required(flags.capacity, "--capacity", "10"),
      initial: required(flags.initial, "--initial", "6"),
      rounds: required(flags.rounds, "--rounds", "4"),
    }),
  );
  const line = (outcome: string, chance: number): string => outcome.padEnd(18) + formatChance(chance, 2).padStart(9);
  if (flags.json) printJson(odds);
  else print(line("First player wins", odds.first), line("Tie", odds.tie), line("Second player wins", odds.second));
}
