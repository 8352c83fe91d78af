import { print, printJson } from "@fairdraw/cli";
import { InputError, tidy } from "@fairdraw/core/base";
import { parseCoinCounts } from "@fairdraw/core/money";
import {
  actOnSheet,
  answerTo,
  challengesOf,
  type PupilAction,
  parseLevel,
  pupilView,
  questionOf,
  type Sheet,
  startSheet,
} from "@fairdraw/core/money/challenges";
import { freshCode, parseSeed } from "@fairdraw/core/random";
import { say } from "@fairdraw/core/words";
import { runLineCommands } from "../plain/line-commands.ts";
import { openScreen, wantsScreen } from "../shell/open-screen.ts";
import { tellFreshSeed } from "../shell/seed.ts";
import type { ChallengeFlags } from "./register.ts";

const HOW_TO_ANSWER = "Answer with how many quarters, dimes, nickels and pennies, such as 1 2 0 4.";

async function askInLines(sheet: Sheet): Promise<void> {
  let progress = startSheet(sheet);
  const isFinished = (): boolean => pupilView(progress).challenge === null;
  function whatComes(): string[] {
    const { challenge, news } = pupilView(progress);
    return challenge ? [`${challenge.number}. ${say(questionOf(challenge))}`] : news.map(say);
  }
  function act(action: PupilAction): string[] {
    progress = actOnSheet(progress, action);
    const { outcome, news } = pupilView(progress);
    progress = actOnSheet(progress, { type: "next" });
    return [...news.map(say), ...(outcome ? whatComes() : [])];
  }

  print(say({ code: "challenge-level", level: sheet.level }), HOW_TO_ANSWER, ...whatComes());
  await runLineCommands(
    [
      {
        usage: "check Q D N P",
        summary: "Check so many quarters, dimes, nickels and pennies. The four counts alone will do",
        run: (text) => act({ type: "answer", coins: parseCoinCounts(tidy(text).split(/, ?| /).filter(Boolean)) }),
        get ends() {
          return isFinished();
        },
      },
      {
        usage: "show",
        summary: "Show the answer, once you have tried",
        run() {
          if (!pupilView(progress).canShow) throw new InputError(`Have a try first. ${HOW_TO_ANSWER}`);
          return act({ type: "show" });
        },
        get ends() {
          return isFinished();
        },
      },
    ],
    { expand: (line) => (/^[-$\d]/.test(tidy(line)) ? `check ${line}` : line) },
  );
}

function withAnswers(sheet: Sheet): object {
  const challenges = challengesOf(sheet).map((challenge) => {
    const { number, cents, sale } = challenge;
    const [quarters, dimes, nickels, pennies] = answerTo(challenge);
    const fewest = { quarters, dimes, nickels, pennies };
    return { number, question: say(questionOf(challenge)), cents, sale, fewest };
  });
  return { ...sheet, challenges };
}

/** Runs `bag challenges`: on a screen or in plain lines, or else as a PDF or JSON with the answers. */
export async function openChallenges(flags: ChallengeFlags): Promise<void> {
  const { out, json } = flags;
  if (out === undefined && flags.paper !== undefined) {
    throw new InputError("--paper is for the worksheet. Add --out with a .pdf file, or leave it out.");
  }
  const level = flags.level === undefined ? undefined : parseLevel(flags.level);
  const sheet = { seed: parseSeed(flags.seed ?? freshCode()), level: level ?? 1 };
  if (out === undefined && wantsScreen(flags)) {
    const load = async () => (await import("./challenges-screen.tsx")).ChallengesScreen;
    return openScreen(load, { seed: sheet.seed, level });
  }
  const wrote = out !== undefined && (await (await import("./worksheet-file.ts")).writeWorksheet(out, sheet, flags));
  if (json) return printJson(withAnswers(sheet));
  tellFreshSeed(flags, sheet.seed);
  if (wrote) print(wrote);
  else await askInLines(sheet);
}
