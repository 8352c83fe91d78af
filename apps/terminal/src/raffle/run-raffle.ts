import { note } from "@fairdraw/cli";
import { HeldFile } from "@fairdraw/cli/held-file";
import { InputError, parseSiteAddress } from "@fairdraw/core/base";
import { parseCurrency } from "@fairdraw/core/money";
import { EMPTY_RAFFLE } from "@fairdraw/core/raffle";
import { parseWord } from "@fairdraw/core/random";
import { HostedRaffle, raffleLeftOpen } from "../saving/hosted-raffle.ts";
import { resumeCommand } from "../saving/resume-command.ts";
import { openScreen, wantsScreen } from "../shell/open-screen.ts";
import { OWN_SITE } from "../web/usual-port.ts";
import { entriesMissing, refuseUnreadLines } from "./entry-flags.ts";
import { drawInPlainLines } from "./lines/plain-raffle.ts";
import { readDraftFlags, refuseContradictions } from "./read-flags.ts";
import type { RaffleFlags } from "./register.ts";
import { STANDARD_INPUT } from "./text/entries-file.ts";
import { describeProgress } from "./text/wording.ts";

/** Runs `raffle`: the Raffle screen, or one command a line. */
export async function runRaffle(file: string | undefined, flags: RaffleFlags): Promise<void> {
  const site = flags.site === undefined ? OWN_SITE : parseSiteAddress(flags.site);
  const [currency, word] = [parseCurrency(flags.currency ?? "USD"), parseWord(flags.word ?? "")];
  const given = await readDraftFlags(file, flags);
  // The names have used up standard input, so neither keys nor lines can follow.
  const hasInput = file !== STANDARD_INPUT;
  const asks = hasInput && wantsScreen(flags);
  const run = (hosted: HostedRaffle): Promise<void> =>
    asks
      ? openScreen(async () => (await import("./screens/raffle-screen.tsx")).RaffleScreen, { hosted, word, site })
      : drawInPlainLines(hosted, site, hasInput);

  if (flags.resume !== undefined) {
    const hosted = HostedRaffle.resume(flags.resume, asks);
    refuseContradictions(given, { word: flags.word, currency }, hosted.host.saved());
    return run(hosted);
  }
  if (!asks && given.source === undefined) throw entriesMissing();
  const held = flags.save === undefined ? undefined : HeldFile.create(flags.save, flags.force);
  const draft = { ...EMPTY_RAFFLE, ...(!asks && { prizes: "Prize" }), ...given };
  const hosted = new HostedRaffle({ draft }, asks, currency, held);
  if (asks) return run(hosted);

  const { reading } = hosted.host.snapshot();
  refuseUnreadLines(reading);
  if (reading.settings instanceof InputError) throw reading.settings;
  const open = held ? undefined : raffleLeftOpen();
  if (open) note(`A raffle is still open (${describeProgress(open.view)}): ${resumeCommand(open.path, "raffle")}`);
  await hosted.host.dispatch({ type: "seal" });
  if (word !== "") await hosted.host.dispatch({ type: "word", word });
  if (!held && hasInput && hosted.savedIn)
    note(`Saving each move. To go on later: ${resumeCommand(hosted.savedIn, "raffle")}`);
  return run(hosted);
}
