import { type TeamScore, teamScore } from "./count-heads.ts";
import { countOf, formatChance, formatCount, listInWords, quote } from "./phrases.ts";

/** One of the answers that a class can vote for. */
export type LessonAnswer =
  | { kind: "user" | "computer"; name: string }
  | { kind: "first" }
  | { kind: "second" }
  | { kind: "tie" }
  | { kind: "heads"; least: number; most: number };

type Pick = { answer: LessonAnswer; games: number; chance: number };

/** What a team is called until it has a name. */
export const TEAM_NAMES = { user: "Team 1", computer: "Team 2" };

/** Each question in a word or two. */
export const QUESTION_NAMES = { winner: "Who wins", first: "First or second", heads: "How many heads" };

/** An answer as a chart labels it, such as `Tie` or `15–17 heads`. */
export function answerLabel(answer: LessonAnswer): string {
  if ("name" in answer) return answer.name;
  if (answer.kind !== "heads") return { first: "First to play", second: "Second to play", tie: "Tie" }[answer.kind];
  const { least, most } = answer;
  return least === most ? countOf(most, "head") : `${formatCount(least)}–${formatCount(most)} heads`;
}

function inSentence(answer: LessonAnswer): string {
  if (answer.kind === "first" || answer.kind === "second") return `the ${answer.kind} to play`;
  return answer.kind === "tie" ? "a tie" : answerLabel(answer);
}

/** A lesson with Count Heads. */
export const HEADS_LESSON = {
  "team-unprintable": (it: { name: string }): string =>
    `The name ${quote(it.name)} has a character that cannot be shown. Type it again.`,
  "team-called-tie": 'A team cannot be called "Tie", since the class can vote for a tie. Choose another name.',
  "teams-alike": (it: { name: string }): string => `Both teams are called ${quote(it.name)}. Give each its own name.`,
  "lesson-no-question": (it: { typed: string; names: readonly string[] }): string =>
    `${quote(it.typed)} is not a question. Use ${listInWords(it.names, "or")}.`,
  "lesson-votes-missing": ({ answers }: { answers: LessonAnswer[] }): string =>
    `Give ${answers.length} counts of votes: for ${listInWords(answers.map(inSentence))}.`,
  "lesson-votes-closed": "The coins have fallen, so the votes are closed. Ask a question to start a new prediction.",
  "lesson-full": (it: { limit: number; room: number }): string =>
    `A prediction takes at most ${formatCount(it.limit)} games. ` +
    (it.room > 0 ? `Play up to ${formatCount(it.room)} more, or start a new one.` : "Start a new one."),

  "lesson-question": (it: { question: keyof typeof QUESTION_NAMES; tosses: number; rounds: number }): string =>
    ({
      winner: "Which team will land more heads?",
      first: `Who will win a game of ${countOf(it.rounds, "round")}: the first to play, or the second?`,
      heads: `A game has ${countOf(it.tosses, "toss", "tosses")}. How many will land heads?`,
    })[it.question],
  "lesson-hands-up": "Hands up! The votes close when the first coin falls.",
  "lesson-game": (it: TeamScore & { number: number }): string =>
    `Game ${formatCount(it.number)} had ${countOf(it.userHeads + it.computerHeads, "head")}: ${teamScore(it)}`,
  "lesson-reading": ({ isChoice, picks, played }: { isChoice: boolean; picks: Pick[]; played: number }): string => {
    const all = (show: (pick: Pick) => string): string => listInWords(picks.map(show));
    const [answers, isOne] = [all(({ answer }) => inSentence(answer)), picks.length === 1];
    const lead = isChoice
      ? `The class ${isOne ? "chose" : "was split between"} ${answers}`
      : `The best ${isOne ? "guess was" : "guesses were"} ${answers}`;
    return (
      `${lead}: right in ${all(({ games }) => formatCount(games))} of ${countOf(played, "game")}` +
      (isOne ? ` (${formatChance(picks[0].games / played)}). The exact chance is ` : ". The exact chances are ") +
      `${all(({ chance }) => formatChance(chance))}.`
    );
  },
};
