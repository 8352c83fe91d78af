import { note } from "@fairdraw/cli";
import { HeldFile } from "@fairdraw/cli/held-file";
import { BingoEvening } from "@fairdraw/core/bingo/evening";
import { isWorthResuming, recentEvenings } from "../saving/data-folder.ts";
import { HostedEvening } from "../saving/hosted-evening.ts";
import { openScreen, wantsScreen } from "../shell/open-screen.ts";
import { callInPlainLines } from "./plain-caller.ts";
import { readPreferences, readSettings, refuseContradictions } from "./read-flags.ts";
import type { BingoFlags } from "./register.ts";
import type { BingoScreenProps } from "./screens/bingo-screen.tsx";
import { describeEvening, resumeCommand } from "./wording.ts";

function openBingoScreen(props: BingoScreenProps): Promise<void> {
  return openScreen(async () => (await import("./screens/bingo-screen.tsx")).BingoScreen, props);
}

/** Runs `bingo`: the Bingo screen, or one command a line. */
export async function callBingo(flags: BingoFlags): Promise<void> {
  const preferences = readPreferences(flags);
  if (flags.resume !== undefined) {
    const resumed = HostedEvening.resume(flags.resume);
    refuseContradictions(flags, resumed);
    return wantsScreen(flags) ? openBingoScreen({ resumed, preferences }) : callInPlainLines(resumed, preferences);
  }
  const { seed, word, save, force } = flags;
  const settings = readSettings(flags);
  // The screen makes its own after the set-up. This one refuses a bad seed or word before that opens.
  const evening = new BingoEvening(settings, { seed });
  if (word) evening.play({ type: "word", word });
  const file = save === undefined ? undefined : HeldFile.create(save, force);
  if (wantsScreen(flags)) return openBingoScreen({ settings, seed, word, file, preferences });

  const open = file ? undefined : recentEvenings().find(isWorthResuming);
  if (open) note(`A game is still open (${describeEvening(open.view)}): ${resumeCommand(open.path)}`);
  const hosted = HostedEvening.start(evening, file);
  if (!file && hosted.path) note(`Saving each move. To go on later: ${resumeCommand(hosted.path)}`);
  return callInPlainLines(hosted, preferences);
}
