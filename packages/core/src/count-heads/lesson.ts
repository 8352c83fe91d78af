import { InputError, LIMITS, sum, Watched } from "../base/index.ts";
import type { Fact } from "../words/index.ts";
import { lessonGame } from "./count-heads-game.ts";
import type { Player } from "./events.ts";
import { type LessonFields, type LessonPlan, type LessonProgress, lessonFields } from "./lesson-plan.ts";
import { CountHeadsPlayback } from "./playback.ts";
import { type ChartRow, Prediction, readingOf } from "./prediction.ts";
import { type LessonQuestion, outcomesOf } from "./questions.ts";
import { tossesPerGame } from "./settings.ts";

/** How many games a screen offers to add at once. */
export const LESSON_BATCHES = [1, 10, 100, 1_000] as const;

/** What a teacher can do. While games are waiting, a screen sends `beat` at its own pace. */
export type LessonAction =
  /** Changes the question. Once the votes are closed, it starts a new prediction, on games that nobody has seen. */
  | { type: "ask"; question: LessonQuestion }
  /** One answer's votes as they are typed, one hand more or fewer, and the votes for every answer. */
  | { type: "type"; place: number; typed: string }
  | { type: "step"; place: number; by: 1 | -1 }
  | { type: "vote"; votes: string[] }
  /** Shows the next game with its piggy bank. */
  | { type: "watch" }
  /** Leaves that game. It counts if any of its coins has fallen. */
  | { type: "leave" }
  | { type: "play"; games: number }
  | { type: "beat" }
  /** Drops the games that are waiting. */
  | { type: "stop" };

/** A lesson as it stands. */
export interface LessonView extends LessonPlan {
  question: LessonQuestion;
  /** The question in full. */
  asked: Fact;
  /** Whether no coin has fallen yet. Until then a screen keeps the chances to itself. */
  isVoting: boolean;
  rows: ChartRow[];
  /** The share that a bar of full length stands for. */
  scale: number;
  votes: number;
  played: number;
  /** The games that were asked for, and are yet to be counted. */
  waiting: number;
  wins: Record<Player, number>;
  /** The game that is being watched. */
  watched: CountHeadsPlayback | null;
  /** How the latest game ended, if one has. */
  news: Fact | null;
  /** What the chart shows or, before the first game, what the class is to do. */
  reading: Fact;
  /** All that it takes to open the lesson again. */
  fields: LessonFields;
}

/** A batch of games grows the chart in so many beats, or more if they are large. */
const BEATS_A_BATCH = 20;
/** A beat gives way after about so many tosses, so that a screen can show its progress and be stopped. */
const TOSSES_A_BEAT = 50_000;
/** Room past the longest chance, so that the scale holds still while the games waver round it. */
const HEADROOM = 1.4;

/** Predict, then see: a class votes, and then games of Count Heads build up a chart beside the exact chances. */
export class CountHeadsLesson {
  readonly #plan: LessonPlan;
  /** Each question keeps its votes until the coins fall, so that a change of mind loses none. */
  #predictions: Partial<Record<LessonQuestion, Prediction>> = {};
  #question: LessonQuestion = "winner";
  #earlier = 0;
  /** The games of this prediction, counted or waiting. */
  #games = 0;
  #gamesABeat = Infinity;
  #watched: CountHeadsPlayback | null = null;
  #unwatch?: () => void;
  readonly #view: Watched<LessonView>;

  /** The lesson as it stands: the same object until something changes. */
  readonly snapshot: () => LessonView;
  /** Calls a listener after each change, until the function that it returns is called. */
  readonly subscribe: (listener: () => void) => () => void;

  /**
   * Starts with the first vote, or where a lesson had come to. Its games are then played again.
   * @throws {@link InputError} if the progress does not fit the plan.
   */
  constructor(plan: LessonPlan, progress?: LessonProgress) {
    this.#plan = plan;
    if (progress) {
      [this.#question, this.#earlier, this.#games] = [progress.question, progress.earlier, progress.games];
      this.#prediction.setVotes(progress.votes);
      if (progress.steps > 0) this.#watch(progress.steps);
      this.#count();
    }
    this.#view = new Watched(this.#describe());
    this.snapshot = this.#view.snapshot;
    this.subscribe = this.#view.subscribe;
  }

  /** @throws {@link InputError} if the action is not allowed now. Nothing changes then. */
  readonly dispatch = (action: LessonAction): void => {
    this.#act(action);
    this.#view.show(this.#describe());
  };

  #act(action: LessonAction): void {
    switch (action.type) {
      case "ask":
        this.#leave();
        if (this.#games > 0) this.#predictions = {};
        [this.#question, this.#earlier, this.#games] = [action.question, this.#earlier + this.#games, 0];
        break;
      case "type":
        this.#openVotes().type(action.place, action.typed);
        break;
      case "step":
        this.#openVotes().step(action.place, action.by);
        break;
      case "vote":
        this.#openVotes().setVotes(action.votes);
        break;
      case "watch":
        this.#watch(1);
        break;
      case "leave":
        this.#leave();
        this.#count();
        break;
      case "play":
        this.#makeWayFor(action.games);
        this.#games += action.games;
        this.#gamesABeat = Math.ceil((this.#games - this.#prediction.played) / BEATS_A_BATCH);
        this.#count();
        break;
      case "beat":
        this.#count();
        break;
      case "stop":
        // A watched game's number rests on those that wait before it.
        if (!this.#watched) this.#games = this.#prediction.played;
        break;
    }
  }

  get #prediction(): Prediction {
    const { settings, teams } = this.#plan;
    const prediction = this.#predictions[this.#question] ?? new Prediction(outcomesOf(this.#question, settings, teams));
    this.#predictions[this.#question] = prediction;
    return prediction;
  }

  /** Whether coins have fallen in a watched game that is not over. */
  #isMidGame(): boolean {
    const game = this.#watched?.snapshot();
    return game !== undefined && !game.result && game.rounds.length + game.landed.length > 0;
  }

  #isVoting(): boolean {
    return this.#games === 0 && !this.#isMidGame();
  }

  #openVotes(): Prediction {
    if (!this.#isVoting()) throw new InputError({ code: "lesson-votes-closed" });
    return this.#prediction;
  }

  #makeWayFor(games: number): void {
    const [limit, room] = [LIMITS.lessonGames, LIMITS.lessonGames - this.#games - Number(this.#isMidGame())];
    if (games > room) throw new InputError({ code: "lesson-full", limit, room });
    this.#prediction.checkVotes();
    this.#leave();
  }

  #watch(steps: number): void {
    this.#makeWayFor(1);
    const { seed, settings, teams } = this.#plan;
    const watched = new CountHeadsPlayback(seed, settings, steps, { teams, number: this.#earlier + this.#games + 1 });
    const countIfOver = (): void => {
      if (!watched.snapshot().result) return;
      this.#unwatch?.();
      this.#games++;
      this.#count();
    };
    this.#watched = watched;
    this.#unwatch = watched.subscribe(() => {
      countIfOver();
      this.#view.show(this.#describe());
    });
    countIfOver();
  }

  #leave(): void {
    if (this.#isMidGame()) this.#games++;
    this.#unwatch?.();
    this.#watched = null;
  }

  /** Plays a beat's worth of the games that are waiting. */
  #count(): void {
    const [{ seed, settings }, prediction] = [this.#plan, this.#prediction];
    const most = Math.min(this.#gamesABeat, Math.ceil(TOSSES_A_BEAT / tossesPerGame(settings)));
    const last = Math.min(this.#games, prediction.played + most);
    while (prediction.played < last) prediction.add(lessonGame(seed, settings, this.#earlier + prediction.played + 1));
  }

  #describe(): LessonView {
    const { played, latest, wins } = this.#prediction;
    const [rows, question, isVoting] = [this.#prediction.rows(), this.#question, this.#isVoting()];
    const game = this.#watched?.snapshot();
    const lengths = rows.flatMap((row) => [row.voteShare, row.gameShare, row.chance * HEADROOM]);
    return {
      ...this.#plan,
      question,
      asked: { code: "lesson-question", question, tosses: tossesPerGame(this.#plan.settings), ...this.#plan.settings },
      isVoting,
      rows,
      scale: isVoting ? 1 : Math.min(1, Math.max(...lengths)),
      votes: sum(rows.map(({ votes }) => votes)),
      played,
      waiting: this.#games - played,
      wins: { ...wins },
      watched: this.#watched,
      news: latest && { code: "lesson-game", number: played, teams: this.#plan.teams, ...latest },
      reading: latest ? readingOf(rows) : { code: "lesson-hands-up" },
      fields: lessonFields(this.#plan, {
        question,
        votes: rows.map(({ votes }) => String(votes)),
        earlier: this.#earlier,
        games: this.#games,
        steps: game && !game.result ? game.steps : 0,
      }),
    };
  }
}
