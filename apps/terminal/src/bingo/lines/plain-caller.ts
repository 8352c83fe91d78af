import { EXIT_BAD_INPUT, note, print } from "@fairdraw/cli";
import { attempt, InputError, parseWholeNumber, tidy } from "@fairdraw/core/base";
import type { Caller, CallerSnapshot } from "@fairdraw/core/bingo/caller";
import { PACE } from "@fairdraw/core/bingo/evening";
import { parseBall, type Variant } from "@fairdraw/core/bingo/variants";
import { printable, say } from "@fairdraw/core/words";
import { type LineCommand, runLineCommands } from "../../plain/line-commands.ts";
import type { HostedEvening } from "../../saving/hosted-evening.ts";
import { callLines, playOrderLines } from "../text/calls.ts";
import { accountsLines } from "./accounts-lines.ts";
import { claimLines, parsePlace, splitNumber } from "./claim-lines.ts";
import { eveningLines, gameLines } from "./evening-lines.ts";
import { ledgerLines } from "./ledger-lines.ts";
import { dueLines, raffleLine } from "./raffle-lines.ts";
import { roomLines } from "./room-lines.ts";
import { tellOfRoom } from "./room-notices.ts";

const MEANT_AS_A_BALL = /^[a-z]?\W*\d/i;

function latestCall({ calls }: CallerSnapshot): string[] {
  return callLines(calls).slice(-1);
}

/** Whether a line is an item of the list, such as `next door`, and not just a command's name, such as `next`. */
function isAnItem(line: string, variant: Variant, commands: readonly LineCommand[]): boolean {
  const names = [...commands.map(({ usage }) => usage.split(" ")[0]), "help", "quit"];
  return !names.includes(tidy(line).toLowerCase()) && attempt(() => parseBall(line, variant)).ok;
}

function listLines(caller: Caller): LineCommand[] {
  const { dispatch, snapshot } = caller;
  const { showsText, playsSongs } = snapshot().variant;
  const reveal = async (typed: string): Promise<string> => {
    const call = typed === "" ? undefined : parsePlace(typed, "The call to reveal");
    const { calls } = await dispatch({ type: "reveal", call });
    return `Answer: ${printable(calls[(call ?? calls.length) - 1].answer?.text ?? "")}`;
  };
  const order = (): string[] => {
    const titles = caller.playOrder();
    if (!titles) throw new InputError("With a real cage the order is yours. Type each song as you play it.");
    return playOrderLines(titles, snapshot().view.game.can.word);
  };
  return [
    ...(showsText
      ? [{ usage: "reveal [CALL]", summary: "Show the answer to the last call, or to another", run: reveal }]
      : []),
    ...(playsSongs
      ? [{ usage: "order", summary: "List this game's songs in their order, for a music player", run: order }]
      : []),
  ];
}

function ballLines({ dispatch, snapshot }: Caller): LineCommand[] {
  const { variant, view } = snapshot();
  const nameOf = (item: number): string => printable(variant.nameOf(item));
  const word = async (text: string): Promise<string> =>
    `Word: ${printable((await dispatch({ type: "word", word: text })).view.game.word)}`;
  const call = async (typed: string): Promise<string[]> => {
    if (typed === "") return latestCall(await dispatch({ type: "call" }));
    if (!view.settings.cage)
      throw new InputError(`Fairdraw draws the ${variant.itemNoun}s. To type them in, start with --cage.`);
    return latestCall(await dispatch({ type: "call", ball: parseBall(typed, variant) }));
  };
  const undo = async (): Promise<string> => {
    const { calls } = snapshot();
    await dispatch({ type: "undo" });
    return `Took back call ${calls.length}, ${printable(calls[calls.length - 1].cue)}.`;
  };
  const putBall = (type: "correct" | "insert") => async (rest: string) => {
    const [call, typed] = splitNumber(rest, `The call to ${type}`);
    const ball = parseBall(typed, variant);
    await dispatch({ type, call, ball });
    return `Call ${call} is now ${nameOf(ball)}.`;
  };
  const remove = async (rest: string): Promise<string> => {
    const [{ calls }, call] = [snapshot().view.game, parsePlace(rest, "The call to remove")];
    await dispatch({ type: "remove", call });
    return `Took out call ${call}, ${nameOf(calls[call - 1])}.`;
  };
  const swap = async (rest: string): Promise<string[]> => {
    const [call, typed] = splitNumber(rest, "The call to move");
    const other = parsePlace(typed, "The other call");
    const { calls } = (await dispatch({ type: "swap", call, other })).view.game;
    return [call, other].map((place) => `Call ${place} is now ${nameOf(calls[place - 1])}.`);
  };
  return [
    { usage: "word WORD", summary: "Set the lucky word, before the first ball", run: word },
    { usage: "call [BALL]", summary: "Call a ball, as an empty line does; with a cage, just type the ball", run: call },
    { usage: "undo", summary: "Take the last call back", run: undo },
    { usage: "correct CALL BALL", summary: "With a cage, put an earlier call right", run: putBall("correct") },
    {
      usage: "insert CALL BALL",
      summary: "With a cage, put a missed ball in",
      onlyInHelp: true,
      run: putBall("insert"),
    },
    { usage: "remove CALL", summary: "With a cage, take a wrong call out", onlyInHelp: true, run: remove },
    { usage: "swap CALL CALL", summary: "With a cage, let two calls change places", onlyInHelp: true, run: swap },
  ];
}

/** Calls an evening from one command a line, until it is over or the input ends. */
export async function callInPlainLines(hosted: HostedEvening, site: string): Promise<void> {
  const { caller } = hosted;
  const { dispatch, snapshot } = caller;

  let toldUnsaved: string | null = null;
  const tellOfSaving = (): void => {
    const { unsaved } = snapshot();
    if (unsaved) note(`warning: ${unsaved} The game goes on unsaved. Type save FILE to save it elsewhere.`);
    else if (toldUnsaved) note("The game is being saved again.");
    toldUnsaved = unsaved;
  };
  let warned = snapshot().warnings;
  caller.subscribe(() => {
    if (snapshot().warnings === warned) return;
    warned = snapshot().warnings;
    for (const warning of warned) note(`warning: ${say(warning)}`);
  });
  let stopFollowing = (): void => {};
  const startAuto = async (typed: string): Promise<string> => {
    const seconds = typed === "" ? snapshot().pace : parseWholeNumber(typed, PACE);
    let { latest, pace } = await dispatch({ type: "auto", on: true });
    if (seconds !== pace) await dispatch({ type: "pace", seconds });
    stopFollowing = caller.subscribe(() => {
      if (snapshot().latest === latest) return;
      latest = snapshot().latest;
      tellOfSaving();
      print(...latestCall(snapshot()));
    });
    return `Auto-call is on, every ${seconds} s. Any line pauses it.`;
  };
  let isLeaving = false;
  const expand = (line: string): string => {
    if (isLeaving) return "";
    const { auto, view, variant } = snapshot();
    stopFollowing();
    if (auto === "on") {
      caller.press({ type: "auto", on: false });
      print("Auto-call is paused.");
    }
    if (tidy(line) === "") return auto === "on" || view.settings.cage ? "" : "call";
    const isCall =
      MEANT_AS_A_BALL.test(tidy(line)) ||
      (view.settings.cage && variant.showsText && isAnItem(line, variant, commands));
    return isCall ? `call ${line}` : line;
  };
  const commands: LineCommand[] = [
    ...ballLines(caller),
    ...listLines(caller),
    { usage: "auto [SECONDS]", summary: "Call at a steady pace", run: startAuto },
    { usage: "pause", summary: "Pause auto-call, as any line does", run: () => [] },
    ...claimLines(caller),
    ...eveningLines(hosted, site),
    ...ledgerLines(caller, site),
    ...accountsLines(caller),
    raffleLine(caller, site),
    ...roomLines(hosted),
  ];

  // Without a listener that stays, a signal that comes during a save is lost.
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    process.once(signal, () => {
      isLeaving = true;
      hosted.close().then(() => process.kill(process.pid, signal));
    });
  }
  print(...gameLines(snapshot(), site), ...dueLines(snapshot()));
  tellOfSaving();
  tellOfRoom(hosted);
  try {
    await runLineCommands(commands, { expand, afterRun: tellOfSaving, forgives: true });
  } finally {
    await hosted.close();
  }
  if (snapshot().unsaved) process.exitCode = EXIT_BAD_INPUT;
}
