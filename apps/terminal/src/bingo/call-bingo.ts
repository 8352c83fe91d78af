import { note } from "@fairdraw/cli";
import { HeldFile } from "@fairdraw/cli/held-file";
import { parseSiteAddress, parseWholeNumber } from "@fairdraw/core/base";
import { BingoEvening, PACE } from "@fairdraw/core/bingo/evening";
import { isWorthResuming, recentEvenings } from "../saving/data-folder.ts";
import { HostedEvening } from "../saving/hosted-evening.ts";
import { checkLogo } from "../saving/read-logo.ts";
import { openScreen, wantsScreen } from "../shell/open-screen.ts";
import { callInPlainLines } from "./lines/plain-caller.ts";
import { readSettings, refuseContradictions } from "./read-flags.ts";
import { readListFlags } from "./read-kind.ts";
import type { BingoFlags } from "./register.ts";
import type { BingoScreenProps } from "./screens/bingo-screen.tsx";
import { describeSaved, OWN_SITE, resumeCommand } from "./text/wording.ts";
import { warnOfShortList } from "./warn-of-list.ts";

function openBingoScreen(props: BingoScreenProps): Promise<void> {
  return openScreen(async () => (await import("./screens/bingo-screen.tsx")).BingoScreen, props);
}

/** Runs `bingo`: the Bingo screen, or one command a line. */
export async function callBingo(flags: BingoFlags): Promise<void> {
  const pace = flags.pace === undefined ? undefined : parseWholeNumber(flags.pace, PACE);
  const site = parseSiteAddress(flags.site ?? OWN_SITE);
  const { seed, word, save, force } = flags;
  const asks = wantsScreen(flags);
  if (flags.resume !== undefined) {
    const hosted = HostedEvening.resume(flags.resume, { asks, pace });
    const { view, draft } = hosted.caller.snapshot();
    // A set-up has no word yet, so none can contradict it.
    const { word: _, ...others } = flags;
    refuseContradictions(draft ? others : flags, view, (await readListFlags(flags, view.settings.list)).list);
    if (asks) return openBingoScreen({ hosted, word, site, pace });
    if (draft) await hosted.caller.dispatch({ type: "start" });
    if (draft && word) await hosted.caller.dispatch({ type: "word", word });
    return callInPlainLines(hosted, site);
  }
  const { list, opened } = await readListFlags(flags, undefined, asks);
  const settings = readSettings(flags, undefined, list);
  await checkLogo(settings.branding?.logo);
  // The screen makes its own after the set-up. This one refuses a bad seed or word before that opens.
  const evening = new BingoEvening(settings, { seed });
  if (word) evening.play({ type: "word", word });
  const file = save === undefined ? undefined : HeldFile.create(save, force);
  if (asks) {
    const hosted = HostedEvening.setUp(settings, seed, { pace, file, typedList: opened?.list });
    return openBingoScreen({ hosted, word, site, pace, listNotes: opened?.notes });
  }

  await warnOfShortList(settings);
  const open = file ? undefined : recentEvenings().find(isWorthResuming);
  if (open) note(`A game is still open (${describeSaved(open)}): ${resumeCommand(open.path)}`);
  const hosted = new HostedEvening(evening, { asks, pace }, file);
  await hosted.caller.dispatch({ type: "save" });
  if (!file && hosted.savedIn) note(`Saving each move. To go on later: ${resumeCommand(hosted.savedIn)}`);
  return callInPlainLines(hosted, site);
}
