import { note, print, printEach, printJson } from "@fairdraw/cli";
import {
  type CountHeadsSettings,
  countHeads,
  countHeadsOdds,
  oddRoundsWarning,
  parseSettings,
  parseSomeSettings,
  seededGame,
  transcriptLines,
} from "@fairdraw/core/count-heads";
import { formatChance, say } from "@fairdraw/core/words";
import { recordSaver } from "../saving/record-saver.ts";
import { required } from "../shell/flags.ts";
import { openScreen, wantsScreen } from "../shell/open-screen.ts";
import { chooseSeed, tellFreshSeed } from "../shell/seed.ts";
import { askSettings } from "./ask-settings.ts";
import type { HeadsGame } from "./heads-screen.tsx";
import type { HeadsFlags } from "./register.ts";

/** The transcript, a round at a time, so that no more than one round is ever held. */
function* transcript(seed: string, settings: CountHeadsSettings): Generator<string> {
  const lines: string[] = [];
  const game = seededGame(seed, settings, (event) => lines.push(...transcriptLines(event)));
  while (!game.isOver()) {
    game.playRound();
    yield `${lines.splice(0).join("\n")}\n`;
  }
}

/** Runs `heads`: the Count Heads screen, the plain transcript, or the result as JSON. */
export async function playHeads(flags: HeadsFlags): Promise<void> {
  const given = parseSomeSettings(flags);
  const seed = chooseSeed(flags);
  const save = await recordSaver(flags);
  if (wantsScreen(flags)) {
    const onGame = (game: HeadsGame): void => save?.(({ headsRecord }) => headsRecord(game.seed, game.settings));
    const props = { given, seed: flags.seed === undefined ? undefined : seed, onGame };
    return openScreen(async () => (await import("./heads-screen.tsx")).HeadsScreen, props);
  }
  const settings = await askSettings(flags, flags.json ? note : print);
  save?.(({ headsRecord }) => headsRecord(seed, settings));
  const warning = oddRoundsWarning(settings);
  if (warning) note(say(warning));
  if (flags.json) return printJson(countHeads(seed, settings));
  tellFreshSeed(flags, seed);
  await printEach(transcript(seed, settings));
}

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
