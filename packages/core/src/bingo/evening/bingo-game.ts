import { checkText, checkWholeNumber, InputError } from "../../base/index.ts";
import { parseWord, sealOf } from "../../random/index.ts";
import {
  type BingoCard,
  type CardRange,
  CardSet,
  formatCardRanges,
  type Pattern,
  patternIn,
  unusedLetters,
} from "../cards/index.ts";
import { type BingoLetter, checkBall, type Variant, variantOf } from "../variants/index.ts";
import { isInPlay, pageOfGame, parseInPlay, placeInBooks } from "./cards-in-play.ts";
import { type Check, judgeClaim, judgeReadBack } from "./claims.ts";
import { callOrder, Draw } from "./draw.ts";
import { asMade, type LoggedMove, type Move } from "./moves.ts";
import { openMoves, type Situation, whyClosed } from "./open-moves.ts";
import type { EveningSettings, GamePlan } from "./settings.ts";
import type { GameView } from "./view.ts";
import { type StageFacts, Wins } from "./wins.ts";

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

type MoveOf<Type extends Move["type"]> = Extract<Move, { type: Type }>;

/** Moves that leave the latest check on show, since they follow from it. */
const AFTER_A_CHECK: readonly Move["type"][] = ["claim", "read-back", "award", "name", "cards"];

/** One draw. Its state follows from its start and its moves, and a refused move changes nothing. */
export class BingoGame {
  readonly start: GameStart;
  readonly #variant: Variant;
  readonly #plan: GamePlan;
  readonly #patterns: Pattern[];
  readonly #passedOver: BingoLetter[];
  readonly #set: CardSet | null;
  readonly #log: LoggedMove[] = [];
  readonly #wins = new Wins();
  /** For each stage reached, how many balls had been called when it opened. */
  readonly #stagesOpenedOn: number[] = [0];
  #draw: Draw;
  #inPlay: CardRange[];
  #word = "";
  #hasCalled = false;
  #check: Check | null = null;
  #over = false;

  constructor(start: GameStart) {
    const { cage, set, games } = start.settings;
    this.start = start;
    this.#variant = variantOf(start.settings);
    this.#plan = games[start.number - 1];
    this.#patterns = this.#plan.stages.map((stage) => patternIn(this.#variant, stage.pattern));
    this.#passedOver = this.#plan.passOver && !cage ? unusedLetters(this.#patterns) : [];
    this.#set = set === null ? null : new CardSet(set, start.settings);
    this.#inPlay = parseInPlay(start.cards, start.settings);
    this.#draw = this.#newDraw();
  }

  /** Every move so far, undone calls too. */
  get log(): readonly LoggedMove[] {
    return this.#log;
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
    if (!AFTER_A_CHECK.includes(move.type)) this.#check = null;
    this.#log.push(logged);
    return structuredClone(logged);
  }

  view(): GameView {
    const { settings, number, seed, typedSeed } = this.start;
    return structuredClone({
      number,
      seal: seed === null ? null : sealOf(seed),
      sealed: seed !== null && !typedSeed,
      word: this.#word,
      seed: this.#over ? seed : null,
      calls: [...this.#draw.calls],
      ballsLeft: this.#draw.ballsLeft,
      passedOver: this.#passedOver,
      stages: this.#patterns.map((pattern, stage) => {
        const facts = this.#factsOf(stage);
        const wins = this.#wins.ofStage(facts);
        return { pattern, prize: facts.prize, wins, won: wins.some((win) => win.sharesPrize) };
      }),
      stageNumber: this.#stage + 1,
      check: this.#check,
      cards: this.inPlay,
      page: pageOfGame(settings, number),
      begun: this.#log.some((move) => move.type !== "word" && move.type !== "cards"),
      over: this.#over,
      can: openMoves(this.#situation()),
    });
  }

  get #stage(): number {
    return this.#stagesOpenedOn.length - 1;
  }

  #newDraw(): Draw {
    const { seed } = this.start;
    return new Draw(this.#variant, seed === null ? null : callOrder(seed, this.#word, this.#variant, this.#passedOver));
  }

  #situation(): Situation {
    return {
      over: this.#over,
      moves: this.#log.length,
      cage: this.start.settings.cage,
      hasSet: this.#set !== null,
      hasWord: this.#word !== "",
      hasCalled: this.#hasCalled,
      calls: this.#draw.calls.length,
      ballsLeft: this.#draw.ballsLeft,
      stageOpenedOn: this.#stagesOpenedOn[this.#stage],
      isFirstStage: this.#stage === 0,
      isLastStage: this.#stage === this.#patterns.length - 1,
    };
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
      case "undo":
        this.#draw.undo();
        this.#wins.followUndo(this.#factsOf(this.#stage));
        return { type: "undo" };
      case "correct":
        this.#draw.correct(move.call, move.ball);
        return { type: "correct", call: move.call, ball: move.ball };
      case "cards":
        this.#inPlay = parseInPlay(move.cards, this.start.settings);
        return { type: "cards", cards: this.inPlay };
      case "claim":
        return this.#claim(move);
      case "read-back":
        return this.#readBack(move);
      case "award":
        return this.#award(move);
      case "withdraw":
        this.#wins.withdraw(move.win);
        return { type: "withdraw", win: move.win };
      case "name":
        this.#wins.rename(move.win, move.name);
        return { type: "name", win: move.win, name: move.name };
      case "next-stage":
        this.#stagesOpenedOn.push(this.#draw.calls.length);
        return { type: "next-stage" };
      case "previous-stage":
        this.#stagesOpenedOn.pop();
        return { type: "previous-stage" };
      case "end":
        this.#over = true;
        return { type: "end" };
    }
  }

  #setWord(move: MoveOf<"word">): LoggedMove {
    const word = parseWord(move.word);
    if (word === "") throw new InputError({ code: "empty-word" }, "word");
    this.#word = word;
    this.#draw = this.#newDraw();
    return { type: "word", word };
  }

  #cardById(id: string): BingoCard {
    if (this.#set === null) throw new InputError({ code: "cards-have-no-ids" }, "card");
    return this.#set.cardById(id);
  }

  #claim({ card: id, overrule = false, name: typed = "" }: MoveOf<"claim">): LoggedMove {
    const name = checkText(typed, "A name", "name").trim();
    const { settings, number } = this.start;
    const card = this.#cardById(id);
    const facts = this.#factsOf(this.#stage);
    const claimedOnCall = facts.calls.length;
    const check = judgeClaim(card, {
      ...facts,
      // A card may be complete before its stage opens. It is in time until the stage's first ball.
      mustBeOnLatestBall: !settings.lateClaims && claimedOnCall > this.#stagesOpenedOn[this.#stage],
      inPlay: isInPlay(settings, this.#inPlay, card.number),
      overrule,
      earlier: this.#wins.statusOf(card, facts),
      place: placeInBooks(settings, card.number),
      page: pageOfGame(settings, number),
    });
    const { verdict, completedOnCall } = check;
    if (verdict === "win") {
      this.#wins.add({ stage: this.#stage, card, name, byHand: false, claimedOnCall });
      check.missedThePrize = !this.#wins.ofStage(facts).some((win) => win.card === card.id && win.sharesPrize);
    }
    this.#check = { ...check, ...(name && { holder: name }) };
    return {
      type: "claim",
      card: card.id,
      ...(overrule && { overrule: true }),
      ...(name && { name }),
      verdict,
      completedOnCall,
    };
  }

  #readBack(move: MoveOf<"read-back">): LoggedMove {
    const numbers = [...new Set(move.numbers)].map((number) => checkBall(number, this.#variant));
    if (numbers.length === 0) throw new InputError({ code: "nothing-read-back" }, "ball");
    const check = judgeReadBack(numbers, this.#patterns[this.#stage], this.#draw.calls);
    this.#check = check;
    return { type: "read-back", numbers, notCalled: check.notCalled };
  }

  #award({ name = "", card: id, stage: number = this.#stage + 1 }: MoveOf<"award">): LoggedMove {
    const stage = checkWholeNumber(number, { name: "The stage", min: 1, max: this.#stage + 1, field: "stage" }) - 1;
    const card = id === undefined ? null : this.#cardById(id);
    if (card && this.#wins.statusOf(card, this.#factsOf(stage)) === "standing") {
      throw new InputError({ code: "card-already-won", heading: this.#variant.heading, card: card.id }, "card");
    }
    this.#wins.add({ stage, card, name, byHand: true, claimedOnCall: this.#draw.calls.length });
    if (this.#check?.type === "read-back") this.#check.awarded = true;
    return { type: "award", name, ...(card && { card: card.id }), stage: number };
  }
}
