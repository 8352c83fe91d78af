import { EXIT_BAD_INPUT, note, print } from "@fairdraw/cli";
import { printable } from "@fairdraw/core/words";
import { type LineCommand, runLineCommands } from "../../plain/line-commands.ts";
import type { HostedRaffle } from "../../saving/hosted-raffle.ts";
import { resumeCommand } from "../../saving/resume-command.ts";
import { sharingLines } from "../text/wording.ts";
import { drawLines } from "./draw-lines.ts";
import { raffleLines } from "./set-up-lines.ts";

/**
 * Draws a sealed raffle from one command a line, until it is ended or the input is.
 * @param hasInput Whether standard input is still to be read. If not, the raffle is left open.
 */
export async function drawInPlainLines(hosted: HostedRaffle, site: string, hasInput: boolean): Promise<void> {
  const { host } = hosted;
  const tellOfSaving = (): void => {
    const { unsaved } = host.snapshot();
    if (unsaved) note(`warning: ${unsaved} The raffle goes on unsaved. Type save FILE to save it elsewhere.`);
  };
  const save = async (path: string): Promise<string> => {
    await (path === "" ? host.dispatch({ type: "save" }) : hosted.saveAs(path));
    return host.snapshot().unsaved ? "Not saved." : `Saved in ${printable(hosted.savedIn ?? "")}.`;
  };
  const commands: LineCommand[] = [
    ...drawLines(host, site, () => hosted.savedIn).map((command) => ({
      ...command,
      // An unsaved raffle stays, so that it can still be saved elsewhere.
      get ends(): boolean {
        return command.usage === "end" && !host.snapshot().unsaved;
      },
    })),
    { usage: "save [FILE]", summary: "Say where the raffle is saved, or save in a new file from now on", run: save },
  ];

  // Without a listener, a signal could end the process in the middle of a save.
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    process.once(signal, () => hosted.close().then(() => process.kill(process.pid, signal)));
  }
  const { prizes = [], over } = host.view() ?? {};
  const waiting = prizes.filter(({ winner }) => !winner).map(({ prize }) => printable(prize));
  const next = waiting.length > 0 ? [`To be drawn: ${waiting.join("; ")}`] : [];
  print(...raffleLines(host), ...(over ? ["This raffle is over.", ...sharingLines(host, site, hosted.savedIn)] : next));
  tellOfSaving();
  try {
    if (hasInput) await runLineCommands(commands, { afterRun: tellOfSaving });
    else if (hosted.savedIn) note(`Standard input held the names. To draw: ${resumeCommand(hosted.savedIn, "raffle")}`);
  } finally {
    await hosted.close();
  }
  if (host.snapshot().unsaved) process.exitCode = EXIT_BAD_INPUT;
}
