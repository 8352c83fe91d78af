import { note, print } from "@fairdraw/cli";
import { HeldFile } from "@fairdraw/cli/held-file";
import { parseSiteAddress, parseWholeNumber } from "@fairdraw/core/base";
import { fundraiserOf } from "@fairdraw/core/bingo/caller";
import { BingoEvening, PACE } from "@fairdraw/core/bingo/evening";
import { isWorthResuming, recentEvenings } from "../saving/data-folder.ts";
import { HostedEvening } from "../saving/hosted-evening.ts";
import { openPlan } from "../saving/plan-file.ts";
import { checkLogo } from "../saving/read-logo.ts";
import { resumeCommand } from "../saving/resume-command.ts";
import { openScreen, wantsScreen } from "../shell/open-screen.ts";
import { OWN_SITE } from "../web/usual-port.ts";
import { callInPlainLines } from "./lines/plain-caller.ts";
import { announceRoom } from "./lines/room-lines.ts";
import { readSettings, refuseContradictions } from "./read-flags.ts";
import { readListFlags } from "./read-kind.ts";
import type { BingoFlags } from "./register.ts";
import type { BingoScreenProps } from "./screens/bingo-screen.tsx";
import { startRoom } from "./start-room.ts";
import { describeSaved } from "./text/wording.ts";
import { warnOfShortList } from "./warn-of-list.ts";

function openBingoScreen(props: BingoScreenProps): Promise<void> {
  return openScreen(async () => (await import("./screens/bingo-screen.tsx")).BingoScreen, props);
}

/** The steps that the flags ask for in a new evening and a resumed one alike. */
async function takeFirstSteps(hosted: HostedEvening, flags: BingoFlags): Promise<void> {
  const { price, float } = flags;
  const changes = { ...(price !== undefined && { price }), ...(float !== undefined && { float }) };
  if (Object.keys(changes).length > 0) await hosted.caller.dispatch({ type: "accounts", changes, strict: true });
  await startRoom(hosted, flags);
}

/** Runs `bingo`: the Bingo screen, or one command a line. */
export async function callBingo(flags: BingoFlags): Promise<void> {
  const plan = flags.plan === undefined ? undefined : openPlan(flags.plan);
  const typedPace = flags.pace === undefined ? undefined : parseWholeNumber(flags.pace, PACE);
  // A plan that is new to a care home takes its pace.
  const pace = typedPace ?? (flags.careHome && !plan?.settings.careHome ? undefined : plan?.pace);
  const site = flags.site === undefined ? undefined : parseSiteAddress(flags.site);
  const { seed, word, save, force } = flags;
  const asks = wantsScreen(flags);
  // A room needs an evening that has started.
  const setsUp = asks && flags.live === undefined;
  const call = (hosted: HostedEvening, listNotes?: readonly string[]): Promise<void> => {
    if (hosted.room.isOpen) print(...announceRoom(hosted));
    if (!asks) return callInPlainLines(hosted, site ?? hosted.room.snapshot()?.publicSite ?? OWN_SITE);
    if (!setsUp && !hosted.caller.snapshot().view.game.begun) hosted.caller.press({ type: "open", panel: "live" });
    return openBingoScreen({ hosted, word, site, pace: typedPace, listNotes });
  };
  if (flags.resume !== undefined) {
    const hosted = HostedEvening.resume(flags.resume, { asks, pace });
    const { view, draft } = hosted.caller.snapshot();
    // A set-up has no word yet, so none can contradict it.
    const { word: _, ...others } = flags;
    refuseContradictions(
      draft ? others : flags,
      hosted.caller.snapshot(),
      (await readListFlags(flags, view.settings.list)).list,
    );
    await hosted.begin(async () => {
      if (draft && !setsUp) await hosted.caller.dispatch({ type: "start" });
      if (draft && !setsUp && word) await hosted.caller.dispatch({ type: "word", word });
      await takeFirstSteps(hosted, flags);
    });
    return call(hosted);
  }
  const { list, opened } = await readListFlags(flags, plan?.settings.list, setsUp);
  const settings = readSettings(flags, plan?.settings, list);
  const fundraiser = plan && fundraiserOf(plan);
  await checkLogo(settings.branding?.logo);
  // The screen makes its own after the set-up. This one refuses a bad seed or word before that opens.
  const evening = new BingoEvening(settings, { seed, fundraiser });
  if (word) evening.play({ type: "word", word });
  const file = save === undefined ? undefined : HeldFile.create(save, force);
  if (setsUp) {
    const hosted = HostedEvening.setUp(settings, seed, { pace, file, typedList: opened?.list, fundraiser });
    await hosted.begin(() => takeFirstSteps(hosted, flags));
    return call(hosted, opened?.notes);
  }

  await warnOfShortList(settings);
  const open = file ? undefined : recentEvenings().find(isWorthResuming);
  if (open) note(`A game is still open (${describeSaved(open)}): ${resumeCommand(open.path)}`);
  const hosted = new HostedEvening(evening, { asks, pace }, file);
  await hosted.begin(async () => {
    await hosted.caller.dispatch({ type: "save" });
    await takeFirstSteps(hosted, flags);
  });
  if (!asks && !file && hosted.savedIn) note(`Saving each move. To go on later: ${resumeCommand(hosted.savedIn)}`);
  return call(hosted);
}
