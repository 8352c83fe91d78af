import { EXIT_BAD_INPUT, note, print } from "@fairdraw/cli";
import { InputError, parseWholeNumber, tidy } from "@fairdraw/core/base";
import { formatBall, parseBall } from "@fairdraw/core/bingo/cards";
import { PACE } from "@fairdraw/core/bingo/evening";
import { printable } from "@fairdraw/core/words";
import { type LineCommand, runLineCommands } from "../plain/line-commands.ts";
import type { HostedEvening } from "../saving/hosted-evening.ts";
import { AutoCall } from "./auto-call.ts";
import { claimLines, splitNumber } from "./claim-lines.ts";
import { eveningLines, gameLines } from "./evening-lines.ts";
import type { Preferences } from "./read-flags.ts";
import { callLines } from "./wording.ts";

const MEANT_AS_A_BALL = /^[a-z]?\W*\d/i;

function callBall(evening: HostedEvening, typed = ""): string {
  const { balls, cage } = evening.view().settings;
  if (typed !== "" && !cage) throw new InputError("Fairdraw draws the balls. To type them in, start with --cage.");
  evening.play({ type: "call", ball: typed === "" ? undefined : parseBall(typed, balls) });
  return callLines(evening.view().game.calls, balls).slice(-1)[0];
}

function ballLines(evening: HostedEvening): LineCommand[] {
  const { balls } = evening.view().settings;
  const word = (text: string): string => {
    evening.play({ type: "word", word: text });
    return `Word: ${printable(evening.view().game.word)}`;
  };
  const undo = (): string => {
    const { calls } = evening.view().game;
    evening.play({ type: "undo" });
    return `Took back call ${calls.length}, ${formatBall(calls[calls.length - 1], balls)}.`;
  };
  const correct = (rest: string): string => {
    const [call, typed] = splitNumber(rest, "The call to correct");
    const ball = parseBall(typed, balls);
    evening.play({ type: "correct", call, ball });
    return `Call ${call} is now ${formatBall(ball, balls)}.`;
  };
  return [
    { usage: "word WORD", summary: "Set the lucky word, before the first ball", run: word },
    {
      usage: "call [BALL]",
      summary: "Call a ball, as an empty line does; with a cage, just type the ball",
      run: (ball) => callBall(evening, ball),
    },
    { usage: "undo", summary: "Take the last call back", run: undo },
    { usage: "correct CALL BALL", summary: "With a cage, put an earlier call right", run: correct },
  ];
}

/** Calls an evening from one command a line, until it is over or the input ends. */
export async function callInPlainLines(evening: HostedEvening, preferences: Preferences): Promise<void> {
  const { cage } = evening.view().settings;
  const auto = new AutoCall();
  let { pace } = preferences;

  let toldFailure: string | null = null;
  const tellOfSaving = (): void => {
    const failure = evening.saveFailure;
    if (failure) note(`warning: ${failure} The game goes on unsaved. Type save FILE to save it elsewhere.`);
    else if (toldFailure) note("The game is being saved again.");
    toldFailure = failure;
  };
  const startAuto = (seconds: string): string => {
    if (cage) throw new InputError("A real cage cannot be called automatically.");
    if (!evening.view().game.can.call) throw new InputError("This game has no more balls to call.");
    if (seconds !== "") pace = parseWholeNumber(seconds, PACE);
    auto.start(pace, () => {
      const line = callBall(evening);
      tellOfSaving();
      print(line);
      if (!evening.view().game.can.call) auto.stop();
    });
    return `Auto-call is on, every ${pace} s. Any line pauses it.`;
  };
  const expand = (line: string): string => {
    const wasRunning = auto.running;
    auto.stop();
    if (wasRunning) print("Auto-call is paused.");
    if (tidy(line) === "") return wasRunning || cage ? "" : "call";
    return MEANT_AS_A_BALL.test(tidy(line)) ? `call ${line}` : line;
  };
  const commands: LineCommand[] = [
    ...ballLines(evening),
    { usage: "auto [SECONDS]", summary: "Call at a steady pace", run: startAuto },
    { usage: "pause", summary: "Pause auto-call, as any line does", run: () => [] },
    ...claimLines(evening),
    ...eveningLines(evening, preferences.site),
  ];

  print(...gameLines(evening.view(), preferences.site));
  tellOfSaving();
  try {
    await runLineCommands(commands, { expand, afterRun: tellOfSaving, forgives: true });
  } finally {
    auto.stop();
    evening.close();
  }
  if (evening.saveFailure) process.exitCode = EXIT_BAD_INPUT;
}
