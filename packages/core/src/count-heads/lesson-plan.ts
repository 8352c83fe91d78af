import { LIMITS, parseWholeNumber } from "../base/index.ts";
import { parseSeed } from "../random/index.ts";
import { type LessonQuestion, parseQuestion } from "./questions.ts";
import { type CountHeadsSettings, parseSettings } from "./settings.ts";
import { parseTeams, type Teams } from "./teams.ts";

/** What a teacher sets up. Every game of the lesson follows from it. */
export interface LessonPlan {
  seed: string;
  settings: CountHeadsSettings;
  teams: Teams;
}

/** How far a lesson has come. */
export interface LessonProgress {
  question: LessonQuestion;
  votes: string[];
  /** The games of earlier predictions, which are not played again. */
  earlier: number;
  /** The games of this prediction, without one that is still being watched. */
  games: number;
  /** How many steps of that one have been shown; 0 if there is none. */
  steps: number;
}

/** The fields of a lesson's link, in which a browser keeps it too. */
export const LESSON_FIELDS = [
  "seed",
  "capacity",
  "initial",
  "rounds",
  "team1",
  "team2",
  "question",
  "votes",
  "earlier",
  "games",
  "steps",
] as const;

/** A lesson as text. */
export type LessonFields = Record<(typeof LESSON_FIELDS)[number], string>;

/** The most that the numbers in a link may be, where the lesson sets no limit. */
const MOST_COUNTED = 1e9;

/** Writes a lesson down, for {@link parseLesson}. */
export function lessonFields({ seed, settings, teams }: LessonPlan, progress: LessonProgress): LessonFields {
  const fields = { seed, ...settings, team1: teams.user, team2: teams.computer, ...progress };
  const written = { ...fields, votes: progress.votes.join("-") };
  return Object.fromEntries(LESSON_FIELDS.map((name) => [name, String(written[name])])) as LessonFields;
}

/**
 * Reads a lesson that was written down.
 * @throws `InputError` if a value is not allowed.
 */
export function parseLesson(fields: LessonFields): [LessonPlan, LessonProgress] {
  const count = (text: string, name: string, max: number): number => parseWholeNumber(text, { name, min: 0, max });
  const teams = parseTeams({ user: fields.team1, computer: fields.team2 });
  return [
    { seed: parseSeed(fields.seed), settings: parseSettings(fields), teams },
    {
      question: parseQuestion(fields.question),
      votes: fields.votes.split("-"),
      earlier: count(fields.earlier, "The number of earlier games", MOST_COUNTED),
      games: count(fields.games, "The number of games", LIMITS.lessonGames),
      steps: count(fields.steps, "The number of steps", MOST_COUNTED),
    },
  ];
}
