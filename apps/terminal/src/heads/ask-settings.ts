import { note } from "@fairdraw/cli";
import { attempt, InputError } from "@fairdraw/core/base";
import { type CountHeadsSettings, parseSettings } from "@fairdraw/core/count-heads";
import { formatCount } from "@fairdraw/core/words";
import { readLines } from "../plain/read-lines.ts";
import type { HeadsFlags } from "./register.ts";

/** The plain game's questions. */
export const SETTING_QUESTIONS = {
  capacity: "How many coins/bills can fit in your piggy bank?",
  initial: "How many coins/bills should the computer put in your piggy bank?",
  rounds: "How many rounds should we play?",
};
const SETTINGS = ["capacity", "initial", "rounds"] as const;

/** Input that is still wrong after this many tries comes from a program that will never stop. */
const MOST_TRIES = 1_000;

/**
 * Asks for the settings that are not given, and repeats all those questions until the answers make a game.
 * @param ask Shows a question.
 * @throws {@link InputError} if the input ends first.
 */
export async function askSettings(flags: HeadsFlags, ask: (question: string) => void): Promise<CountHeadsSettings> {
  const { capacity = "", initial = "", rounds = "" } = flags;
  const missing = SETTINGS.filter((name) => flags[name] === undefined);
  if (missing.length === 0) return parseSettings({ capacity, initial, rounds });

  const lines = readLines();
  try {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const answers = { capacity, initial, rounds };
      let ended = false;
      for (const name of missing) {
        ask(SETTING_QUESTIONS[name]);
        const line = await lines.next();
        ended = line.done === true;
        if (line.done) break;
        answers[name] = line.value;
      }
      const settings = attempt(() => parseSettings(answers));
      if (settings.ok) return settings.value;
      if (ended) {
        const cure = `Answer each question on a line of its own, or give --${missing.join(", --")}.`;
        throw new InputError(`The input ended too early. ${settings.error.message} ${cure}`);
      }
      note(settings.error.message);
    }
    throw new InputError(`No game could be set up in ${formatCount(MOST_TRIES)} tries. Give whole numbers.`);
  } finally {
    await lines.return();
  }
}
