import { headsAgainst, InputError, range, tidy } from "../base/index.ts";
import type { LessonAnswer } from "../words/index.ts";
import type { CountHeadsResult, Player } from "./events.ts";
import { countHeadsOdds } from "./odds.ts";
import { type CountHeadsSettings, tossesPerGame } from "./settings.ts";
import type { Teams } from "./teams.ts";

/** What a class can predict: which team wins, whether the first or second to play does, and a game's heads. */
export const LESSON_QUESTIONS = ["winner", "first", "heads"] as const;

/** One of {@link LESSON_QUESTIONS}. */
export type LessonQuestion = (typeof LESSON_QUESTIONS)[number];

/** One answer to a question. Every game fits exactly one. */
export interface Outcome {
  answer: LessonAnswer;
  chance: number;
  fits: (result: CountHeadsResult, firstPlayer: Player) => boolean;
}

/** @throws {@link InputError} unless the text names a question. */
export function parseQuestion(text: string): LessonQuestion {
  const question = LESSON_QUESTIONS.find((name) => name === tidy(text).toLowerCase());
  if (!question) throw new InputError({ code: "lesson-no-question", typed: text, names: LESSON_QUESTIONS }, "question");
  return question;
}

/**
 * Cuts the counts of heads into at most seven spans, few enough for a show of hands. They mirror each other round
 * the middle, and all but the outer two are about one standard deviation wide.
 */
function spansOf(tosses: number): [least: number, most: number][] {
  const deviation = Math.round(Math.sqrt(tosses) / 2);
  // A span can have a whole number at its centre only if its width is odd.
  const [count, width] = tosses % 2 === 0 ? [7, deviation | 1] : [6, deviation];
  const cuts = range(1, count - 1).map((cut) => (tosses + 1) / 2 + width * (cut - count / 2));
  const starts = [0, ...cuts.filter((start) => start > 0 && start <= tosses), tosses + 1];
  return starts.slice(1).map((next, place) => [starts[place], next - 1]);
}

/** An upper span is worked out as its mirror image, so that rounding cannot make one of the two the likelier. */
function chanceOfSpan(tosses: number, least: number, most: number): number {
  if (least + most > tosses) return chanceOfSpan(tosses, tosses - most, tosses - least);
  return headsAgainst(tosses, most + 1).fewer - headsAgainst(tosses, least).fewer;
}

/** The answers to a question, in the order in which they are shown, with their exact chances. */
export function outcomesOf(question: LessonQuestion, settings: CountHeadsSettings, teams: Teams): Outcome[] {
  if (question === "heads") {
    const tosses = tossesPerGame(settings);
    return spansOf(tosses).map(([least, most]) => ({
      answer: { kind: "heads", least, most },
      chance: chanceOfSpan(tosses, least, most),
      fits: ({ userHeads, computerHeads }) => userHeads + computerHeads >= least && userHeads + computerHeads <= most,
    }));
  }
  const odds = countHeadsOdds(settings);
  const tie: Outcome = { answer: { kind: "tie" }, chance: odds.tie, fits: ({ winner }) => winner === "tie" };
  // Each team goes first in half of all games.
  const team = (side: Player): Outcome => ({
    answer: { kind: side, name: teams[side] },
    chance: (odds.first + odds.second) / 2,
    fits: ({ winner }) => winner === side,
  });
  const turn = (kind: "first" | "second"): Outcome => ({
    answer: { kind },
    chance: odds[kind],
    fits: ({ winner }, firstPlayer) => winner !== "tie" && (winner === firstPlayer) === (kind === "first"),
  });
  return question === "winner" ? [team("user"), tie, team("computer")] : [turn("first"), tie, turn("second")];
}
