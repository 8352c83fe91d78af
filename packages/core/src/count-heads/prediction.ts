import { attempt, InputError, LIMITS, parseWholeNumber, sum, tidy } from "../base/index.ts";
import { answerLabel, type Fact, type LessonAnswer } from "../words/index.ts";
import type { CountHeadsGame } from "./count-heads-game.ts";
import type { CountHeadsResult, Player } from "./events.ts";
import type { Outcome } from "./questions.ts";

/** One answer's line in a lesson's chart. Shares and chances run from 0 to 1. */
export interface ChartRow {
  answer: LessonAnswer;
  /** The votes as they were typed. */
  typed: string;
  /** Why they cannot be read. They then count as none, and no game starts. */
  mistake: string | null;
  votes: number;
  voteShare: number;
  games: number;
  gameShare: number;
  chance: number;
  /** Whether the latest game ended so. */
  isLatest: boolean;
}

function parseVotes(typed: string, answer: LessonAnswer): number {
  const rule = { name: `The votes for ${answerLabel(answer)}`, min: 0, max: LIMITS.lessonVotes };
  return tidy(typed) === "" ? 0 : parseWholeNumber(typed, rule);
}

function leaders(rows: ChartRow[], by: "votes" | "chance"): ChartRow[] {
  const most = Math.max(...rows.map((row) => row[by]));
  return rows.filter((row) => row[by] === most);
}

/** What a chart shows, in a sentence: how the class's choice has fared, or the likeliest answer if it made none. */
export function readingOf(rows: ChartRow[]): Fact {
  const chosen = leaders(rows, "votes");
  const isChoice = chosen[0].votes > 0 && chosen.length <= 2;
  const picks = isChoice ? chosen : leaders(rows, "chance");
  return { code: "lesson-reading", isChoice, picks, played: sum(rows.map(({ games }) => games)) };
}

/** The votes on one question, and the games that have answered it. */
export class Prediction {
  readonly #outcomes: Outcome[];
  readonly #games: number[];
  #typed: string[];
  #latestPlace = -1;
  played = 0;
  latest: CountHeadsResult | null = null;
  readonly wins: Record<Player, number> = { user: 0, computer: 0 };

  constructor(outcomes: Outcome[]) {
    this.#outcomes = outcomes;
    this.#games = outcomes.map(() => 0);
    this.#typed = outcomes.map(() => "");
  }

  /** Takes one answer's votes as they are being typed, right or wrong. */
  type(place: number, typed: string): void {
    this.#typed[place] = typed;
  }

  /** Adds or takes away hands, as far as the limits allow. */
  step(place: number, by: number): void {
    this.type(place, String(Math.min(Math.max(this.rows()[place].votes + by, 0), LIMITS.lessonVotes)));
  }

  /** @throws {@link InputError} unless there is a count for each answer. Nothing changes then. */
  setVotes(typed: string[]): void {
    const answers = this.#outcomes.map(({ answer }) => answer);
    if (typed.length !== answers.length) throw new InputError({ code: "lesson-votes-missing", answers });
    const votes = answers.map((answer, place) => parseVotes(typed[place], answer));
    this.#typed = votes.map((count) => (count === 0 ? "" : String(count)));
  }

  /** @throws {@link InputError} if some votes cannot be read. */
  checkVotes(): void {
    this.setVotes(this.#typed);
  }

  /** Plays a game, and counts it. */
  add(game: CountHeadsGame): void {
    const result = game.play();
    this.#latestPlace = this.#outcomes.findIndex(({ fits }) => fits(result, game.getFirstPlayer()));
    this.#games[this.#latestPlace]++;
    if (result.winner !== "tie") this.wins[result.winner]++;
    this.latest = result;
    this.played++;
  }

  /** The chart as it stands. */
  rows(): ChartRow[] {
    const read = this.#outcomes.map(({ answer }, place) => attempt(() => parseVotes(this.#typed[place], answer)));
    const votes = read.map((count) => (count.ok ? count.value : 0));
    return this.#outcomes.map(({ answer, chance }, place) => ({
      answer,
      typed: this.#typed[place],
      mistake: read[place].ok ? null : read[place].error.message,
      votes: votes[place],
      voteShare: votes[place] / (sum(votes) || 1),
      games: this.#games[place],
      gameShare: this.#games[place] / (this.played || 1),
      chance,
      isLatest: place === this.#latestPlace,
    }));
  }
}
