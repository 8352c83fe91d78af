import { setImmediate } from "node:timers/promises";
import { print } from "@fairdraw/cli";
import { LIMITS, parseWholeNumber, tidy } from "@fairdraw/core/base";
import {
  CountHeadsLesson,
  LESSON_QUESTIONS,
  type LessonPlan,
  type LessonView,
  parseQuestion,
} from "@fairdraw/core/count-heads";
import { answerLabel, countOf, formatChance, listInWords, say } from "@fairdraw/core/words";
import { runLineCommands } from "../plain/line-commands.ts";

const GAMES = { name: "The number of games", min: 1, max: LIMITS.lessonGames };

function voteLines({ asked, rows }: LessonView): string[] {
  return [say(asked), ...rows.map(({ answer, votes }) => `${answerLabel(answer)}: ${countOf(votes, "vote")}`)];
}

function chartLines({ rows, news, reading }: LessonView): string[] {
  const lines = rows.map(
    (row) =>
      `${answerLabel(row.answer)}: ${countOf(row.votes, "vote")} (${formatChance(row.voteShare)}), ` +
      `${countOf(row.games, "game")} (${formatChance(row.gameShare)}), exact chance ${formatChance(row.chance)}`,
  );
  return news ? [say(news), ...lines, say(reading)] : lines;
}

/** A lesson in plain lines, for a script or a screen reader. */
export async function runPlainLesson(plan: LessonPlan): Promise<void> {
  const { dispatch, snapshot } = new CountHeadsLesson(plan);

  function ask(question: string): string[] {
    dispatch({ type: "ask", question: parseQuestion(question) });
    return voteLines(snapshot());
  }

  function vote(counts: string): string[] {
    dispatch({ type: "vote", votes: tidy(counts).match(/[^ ,]+/g) ?? [] });
    return voteLines(snapshot());
  }

  function watch(): string[] {
    dispatch({ type: "watch" });
    const { watched } = snapshot();
    const told = [];
    for (; watched; watched.dispatch(watched.snapshot().next === "pass" ? "step" : "round")) {
      told.push(say(watched.snapshot().news));
      if (watched.snapshot().result) break;
    }
    return [...told, ...chartLines(snapshot())];
  }

  async function play(games: string): Promise<string[]> {
    dispatch({ type: "play", games: parseWholeNumber(games || "1", GAMES) });
    while (snapshot().waiting > 0) {
      // Ctrl-C is only heard between turns of the event loop.
      await setImmediate();
      dispatch({ type: "beat" });
    }
    return chartLines(snapshot());
  }

  print(...voteLines(snapshot()));
  await runLineCommands([
    { usage: "ask QUESTION", summary: `Start a prediction: ${listInWords(LESSON_QUESTIONS, "or")}`, run: ask },
    { usage: "vote COUNT...", summary: "Give the votes for each answer, in order", run: vote },
    { usage: "watch", summary: "Tell one game, round by round", run: watch },
    { usage: "play [GAMES]", summary: "Add one game to the chart, or so many", run: play },
  ]);
}
