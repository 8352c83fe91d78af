import { checkWholeNumber, InputError, LIMITS } from "../../base/index.ts";
import { type BingoCard, type CardRange, CardSet } from "../cards/index.ts";
import { checkBall, variantOf } from "../variants/index.ts";
import { isInPlay, pageOfGame, placeInBooks } from "./cards-in-play.ts";
import { type CardCheck, type Check, judgeClaim, judgeReadBack, type Timing } from "./claims.ts";
import type { LoggedMove, MoveOf } from "./moves.ts";
import type { EveningSettings } from "./settings.ts";
import { checkName, type StageFacts, Wins } from "./wins.ts";

/** Where a game stands when a claim or a win is decided. */
export interface Moment {
  /** Counted from 0. */
  stage: number;
  /** How many balls had been called when it opened. */
  stageOpenedOn: number;
  inPlay: readonly CardRange[];
  factsOf: (stage: number) => StageFacts;
}

type WinMove = MoveOf<"claim" | "read-back" | "read-back-win" | "award" | "withdraw" | "restore" | "share" | "name">;

/** A claim as it would be judged, with the calls that count for it and the one from which it would count for a tie. */
export interface Judgement {
  check: CardCheck;
  onCall: number;
  countsFrom: number;
}

/** Decides the claims of one game, and keeps its wins. */
export class Referee {
  readonly wins: Wins = new Wins();
  readonly #settings: EveningSettings;
  readonly #game: number;
  readonly #set: CardSet | null;
  #check: Check | null = null;

  constructor(settings: EveningSettings, game: number) {
    this.#settings = settings;
    this.#game = game;
    this.#set = settings.set === null ? null : new CardSet(settings.set, settings);
  }

  /** The latest check. Whether it missed the prize follows the wins as they now stand. */
  check(facts: StageFacts): Check | null {
    const check = this.#check;
    if (check?.type === "card" && check.verdict === "win") {
      return {
        ...check,
        missedThePrize: !this.wins.ofStage(facts).some((win) => win.card === check.card.id && win.sharesPrize),
      };
    }
    if (check?.type !== "read-back" || check.completedOnCall === undefined) return check;
    const win = this.wins.ofStage(facts).find(({ number }) => number === check.win);
    const countsFrom = facts.lateClaims ? check.completedOnCall : facts.calls.length;
    return { ...check, missedThePrize: win ? !win.sharesPrize : this.wins.hasPrizeGone(facts, countsFrom) };
  }

  /** Judges a claim, and changes nothing. It can count from no call before its stage, and none that was undone. */
  judge({ card: id, overrule = false, name = "", onCall: asked }: MoveOf<"claim">, now: Moment): Judgement {
    const [holder, card, all] = [checkName(name), this.#cardById(id), now.factsOf(now.stage)];
    if (asked !== undefined)
      checkWholeNumber(asked, { name: "The call of a claim", min: 0, max: LIMITS.listItems, field: "onCall" });
    const onCall = Math.min(all.calls.length, Math.max(now.stageOpenedOn, asked ?? all.calls.length));
    const check = judgeClaim(card, {
      ...this.#timing(now, onCall),
      inPlay: isInPlay(this.#settings, now.inPlay, card.number),
      overrule,
      earlier: this.wins.statusOf(card, all),
      place: placeInBooks(this.#settings, card.number),
      page: pageOfGame(this.#settings, this.#game),
    });
    const countsFrom = all.lateClaims ? (check.completedOnCall ?? onCall) : onCall;
    return { check: { ...check, ...(holder && { holder }) }, onCall, countsFrom };
  }

  putCheckAway(): void {
    this.#check = null;
  }

  play(move: WinMove, now: Moment): LoggedMove {
    switch (move.type) {
      case "claim":
        return this.#claim(move, now);
      case "read-back":
        return this.#readBack(move, now);
      case "read-back-win":
        return this.#acceptReadBack(move, now);
      case "award":
        return this.#award(move, now);
      case "name":
        this.wins.rename(move.win, move.name);
        return { type: "name", win: move.win, name: move.name };
      default:
        this.wins[move.type](move.win);
        return { type: move.type, win: move.win };
    }
  }

  #cardById(id: string): BingoCard {
    if (this.#set === null) throw new InputError({ code: "cards-have-no-ids" }, "card");
    return this.#set.cardById(id);
  }

  /** A card may be complete before its stage opens. It is in time until the stage's first ball. */
  #timing({ stage, stageOpenedOn, factsOf }: Moment, onCall?: number): Timing {
    const { pattern, lateClaims, calls: all } = factsOf(stage);
    const calls = all.slice(0, onCall);
    return { pattern, calls, mustBeOnLatestBall: !lateClaims && calls.length > stageOpenedOn };
  }

  #claim(move: MoveOf<"claim">, now: Moment): LoggedMove {
    const { check, onCall } = this.judge(move, now);
    const { card, verdict, completedOnCall, holder: name = "" } = check;
    if (verdict === "win") this.wins.add({ stage: now.stage, card, name, byHand: false, claimedOnCall: onCall });
    this.#check = check;
    return {
      type: "claim",
      card: card.id,
      ...(move.overrule && { overrule: true }),
      ...(name && { name }),
      ...(onCall < now.factsOf(now.stage).calls.length && { onCall }),
      verdict,
      completedOnCall,
    };
  }

  #readBack(move: MoveOf<"read-back">, now: Moment): LoggedMove {
    const variant = variantOf(this.#settings);
    const numbers = [...new Set(move.numbers)].map((number) => checkBall(number, variant));
    if (numbers.length === 0)
      throw new InputError({ code: variant.showsText ? "no-squares-read-back" : "nothing-read-back" }, "ball");
    this.#check = judgeReadBack(numbers, this.#timing(now));
    return { type: "read-back", numbers, notCalled: this.#check.notCalled };
  }

  #acceptReadBack({ name = "" }: MoveOf<"read-back-win">, { stage, factsOf }: Moment): LoggedMove {
    const check = this.#check;
    if (check?.type !== "read-back" || check.completedOnCall === undefined || check.win) {
      throw new InputError({ code: "nothing-to-accept" });
    }
    if (check.late) throw new InputError({ code: "numbers-late", call: check.completedOnCall });
    const claimedOnCall = factsOf(stage).calls.length;
    check.win = this.wins.add({ stage, card: null, numbers: check.numbers, name, byHand: false, claimedOnCall });
    return { type: "read-back-win", name };
  }

  #award(move: MoveOf<"award">, now: Moment): LoggedMove {
    const { name = "", card: id, stage: number = now.stage + 1 } = move;
    const max = this.#settings.games[this.#game - 1].stages.length;
    const facts = now.factsOf(checkWholeNumber(number, { name: "The stage", min: 1, max, field: "stage" }) - 1);
    const card = id === undefined ? null : this.#cardById(id);
    if (card && this.wins.statusOf(card, facts) === "standing") {
      throw new InputError(
        { code: "card-already-won", heading: variantOf(this.#settings).heading, card: card.id },
        "card",
      );
    }
    const win = this.wins.add({ stage: facts.stage, card, name, byHand: true, claimedOnCall: facts.calls.length });
    if (this.#check?.type === "read-back") this.#check.win = win;
    return { type: "award", name, ...(card && { card: card.id }), stage: number };
  }
}
