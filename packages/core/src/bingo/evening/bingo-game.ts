import { checkWholeNumber, InputError } from "../../base/index.ts";
import { parseWord, sealOf } from "../../random/index.ts";
import { type CardRange, formatCardRanges, type Pattern, patternIn, unusedLetters } from "../cards/index.ts";
import { type BingoLetter, type Variant, variantOf } from "../variants/index.ts";
import { pageOfGame, parseInPlay } from "./cards-in-play.ts";
import { Draw } from "./draw.ts";
import { asMade, type LoggedMove, type Move, type MoveOf } from "./moves.ts";
import { openMoves, type Situation, whyClosed } from "./open-moves.ts";
import { type Judgement, type Moment, Referee } from "./referee.ts";
import { SEATS_IN_A_ROOM } from "./seats.ts";
import type { EveningSettings, GamePlan } from "./settings.ts";
import type { ChangeAfterWord, GameView } from "./view.ts";
import type { StageFacts } from "./wins.ts";

/** What one game starts from. */
export interface GameStart {
  settings: EveningSettings;
  /** Its place in the evening, from 1. */
  number: number;
  /** `null` with a real cage. */
  seed: string | null;
  typedSeed: boolean;
  /** The cards or books in play. */
  cards: string;
}

/** Moves that leave the latest check on show, since they follow from it. */
const AFTER_A_CHECK: readonly Move["type"][] = [
  "reveal",
  "claim",
  "read-back",
  "read-back-win",
  "award",
  "restore",
  "share",
  "name",
  "cards",
  "let-in",
];

const BEFORE_PLAY: readonly Move["type"][] = ["word", "cards", "replanned"];

/** One draw. Its state follows from its start and its moves, and a refused move changes nothing. */
export class BingoGame {
  readonly start: GameStart;
  readonly #variant: Variant;
  readonly #plan: GamePlan;
  readonly #patterns: Pattern[];
  readonly #passedOver: BingoLetter[];
  readonly #log: LoggedMove[] = [];
  readonly #referee: Referee;
  readonly #changesAfterWord: ChangeAfterWord[] = [];
  /** For each stage reached, how many balls had been called when it opened. */
  #stagesOpenedOn: number[] = [0];
  #draw: Draw;
  #inPlay: CardRange[];
  #word = "";
  #hasCalled = false;
  #over = false;

  constructor(start: GameStart) {
    const { cage, games } = start.settings;
    this.start = start;
    this.#variant = variantOf(start.settings);
    this.#plan = games[start.number - 1];
    this.#patterns = this.#plan.stages.map((stage) => patternIn(this.#variant, stage.pattern));
    this.#passedOver = this.#plan.passOver && !cage ? unusedLetters(this.#patterns) : [];
    this.#referee = new Referee(start.settings, start.number);
    this.#inPlay = parseInPlay(start.cards, start.settings);
    this.#draw = this.#newDraw();
  }

  /** Every move so far, undone calls too. */
  get log(): readonly LoggedMove[] {
    return this.#log;
  }

  get hasWins(): boolean {
    return this.#referee.wins.count > 0;
  }

  /** The list of the cards or books in play. */
  get inPlay(): string {
    return formatCardRanges(this.#inPlay);
  }

  /** Changes that list by a move, unless it is the same. */
  listCards(cards: string): void {
    if (cards !== this.inPlay) this.play({ type: "cards", cards });
  }

  /** The same seed and moves under other settings. */
  under(settings: EveningSettings): BingoGame {
    const game = new BingoGame({ ...this.start, settings });
    for (const move of this.#log) game.play(asMade(move, settings.cage));
    return game;
  }

  play(move: Move): LoggedMove {
    const reason = whyClosed(move.type, this.#situation());
    if (reason) throw new InputError(reason);
    const logged = this.#apply(move);
    if (!AFTER_A_CHECK.includes(move.type)) this.#referee.putCheckAway();
    if ((move.type === "cards" || move.type === "replanned") && this.#word !== "" && !this.#over) {
      this.#changesAfterWord.push({ what: move.type === "cards" ? "cards" : "plan", calls: this.#draw.calls.length });
    }
    this.#log.push(logged);
    return structuredClone(logged);
  }

  /** What a claim would come to. It changes nothing. */
  judge(move: MoveOf<"claim">): Judgement {
    const { check, onCall, countsFrom } = this.#referee.judge(move, this.#moment());
    const missedThePrize =
      check.verdict === "win" && this.#referee.wins.hasPrizeGone(this.#factsOf(this.#stage), countsFrom);
    return { check: { ...check, missedThePrize }, onCall, countsFrom };
  }

  view(): GameView {
    const { settings, number, seed, typedSeed } = this.start;
    return structuredClone({
      number,
      seal: seed === null ? null : sealOf(seed),
      sealed: seed !== null && !typedSeed,
      word: this.#word,
      seed: this.#over ? seed : null,
      ...this.#draw.view(),
      passedOver: this.#passedOver,
      stages: this.#patterns.map((pattern, stage) => {
        const facts = this.#factsOf(stage);
        const wins = this.#referee.wins.ofStage(facts);
        return { pattern, prize: facts.prize, wins, won: wins.some((win) => win.sharesPrize) };
      }),
      stageNumber: this.#stage + 1,
      check: this.#referee.check(this.#factsOf(this.#stage)),
      ...(this.#changesAfterWord.length > 0 && { changesAfterWord: this.#changesAfterWord }),
      cards: this.inPlay,
      page: pageOfGame(settings, number),
      begun: this.#log.some((move) => !BEFORE_PLAY.includes(move.type)),
      over: this.#over,
      can: openMoves(this.#situation()),
    });
  }

  get #stage(): number {
    return this.#stagesOpenedOn.length - 1;
  }

  #newDraw(): Draw {
    return new Draw(this.#variant, this.start.seed, this.#word, this.#passedOver);
  }

  #situation(): Situation {
    return {
      over: this.#over,
      moves: this.#log.length,
      cage: this.start.settings.cage,
      hasSet: this.start.settings.set !== null,
      hasWord: this.#word !== "",
      hasCalled: this.#hasCalled,
      calls: this.#draw.calls.length,
      ballsLeft: this.#draw.ballsLeft,
      itemNoun: this.#variant.itemNoun,
      hidesAnswers: this.#draw.hidesAnswers,
      stageOpenedOn: this.#stagesOpenedOn[this.#stage],
      isFirstStage: this.#stage === 0,
      isLastStage: this.#stage === this.#patterns.length - 1,
    };
  }

  #moment(): Moment {
    const [stage, inPlay] = [this.#stage, this.#inPlay];
    return { stage, stageOpenedOn: this.#stagesOpenedOn[stage], inPlay, factsOf: (other) => this.#factsOf(other) };
  }

  #factsOf(stage: number): StageFacts {
    const { currency, lateClaims } = this.start.settings;
    const { prize } = this.#plan.stages[stage];
    return { stage, pattern: this.#patterns[stage], prize, currency, lateClaims, calls: this.#draw.calls };
  }

  #apply(move: Move): LoggedMove {
    switch (move.type) {
      case "word":
        return this.#setWord(move);
      case "call": {
        const ball = this.#draw.call(move.ball);
        this.#hasCalled = true;
        return { type: "call", ball };
      }
      case "reveal": {
        const { call = this.#draw.calls.length } = move;
        this.#draw.reveal(call);
        return { type: "reveal", call };
      }
      case "undo":
        this.#draw.undo();
        this.#referee.wins.followUndo(this.#factsOf(this.#stage));
        return { type: "undo" };
      case "correct":
        this.#draw.correct(move.call, move.ball);
        return { type: "correct", call: move.call, ball: move.ball };
      case "cards":
        this.#inPlay = parseInPlay(move.cards, this.start.settings);
        return { type: "cards", cards: this.inPlay };
      case "let-in": {
        const players = checkWholeNumber(move.players, {
          name: "The number of latecomers",
          min: 1,
          max: SEATS_IN_A_ROOM,
        });
        this.#inPlay = parseInPlay(move.cards, this.start.settings);
        this.#changesAfterWord.push({ what: "latecomers", calls: this.#draw.calls.length });
        return { type: "let-in", players, cards: this.inPlay };
      }
      case "insert":
        this.#draw.insert(move.call, move.ball);
        this.#shiftFrom(move.call, 1);
        return { type: "insert", call: move.call, ball: move.ball };
      case "remove":
        this.#draw.remove(move.call);
        this.#shiftFrom(move.call, -1);
        return { type: "remove", call: move.call };
      case "swap":
        this.#draw.swap(move.call, move.other);
        return { type: "swap", call: move.call, other: move.other };
      case "replanned":
        return { type: "replanned", before: structuredClone(move.before) };
      case "next-stage":
        this.#stagesOpenedOn.push(this.#draw.calls.length);
        return { type: "next-stage" };
      case "previous-stage":
        this.#stagesOpenedOn.pop();
        return { type: "previous-stage" };
      case "end":
        this.#over = true;
        return { type: "end" };
      default:
        return this.#referee.play(move, this.#moment());
    }
  }

  /** Stages and claims keep their places among the other calls when one is put in or taken out. */
  #shiftFrom(call: number, by: number): void {
    const shift = (calls: number): number => (calls >= call ? calls + by : calls);
    this.#stagesOpenedOn = this.#stagesOpenedOn.map(shift);
    this.#referee.wins.followShift(shift);
    this.#hasCalled = true;
  }

  #setWord(move: MoveOf<"word">): LoggedMove {
    const word = parseWord(move.word);
    if (word === "") throw new InputError({ code: "empty-word" }, "word");
    this.#word = word;
    this.#draw = this.#newDraw();
    return { type: "word", word };
  }
}
