import { countOf, listInWords } from "../../words/index.ts";
import {
  type BallCount,
  type BingoCard,
  type CardResult,
  cardHeading,
  cardNoun,
  checkCard,
  fewestNumbers,
  formatBall,
  type Pattern,
  winOnLatestBall,
} from "../cards/index.ts";
import type { ClaimVerdict } from "./moves.ts";
import type { Win } from "./wins.ts";

/** A card that was checked by its id. */
export interface CardCheck extends CardResult {
  type: "card";
  card: BingoCard;
  verdict: ClaimVerdict;
  inPlay: boolean;
  /** Whether it won only after the prize had gone to others. */
  missedThePrize: boolean;
  /** Where the card is, if the evening has books. */
  place: { book: number; page: number } | null;
}

/** Numbers that were read back from a shop-bought card. Whether they make the pattern is for the host to see. */
export interface ReadBackCheck {
  type: "read-back";
  numbers: number[];
  notCalled: number[];
  /** The fewest numbers that the pattern can be made with. */
  needed: number;
}

/** The check that the room is looking at. */
export type Check = CardCheck | ReadBackCheck;

/** What a claim is judged by, besides the card. */
export interface ClaimFacts {
  pattern: Pattern;
  calls: readonly number[];
  /** Whether a win must include the latest ball. */
  mustBeOnLatestBall: boolean;
  inPlay: boolean;
  overrule: boolean;
  /** How the card's earlier win in this stage stands, if it has one. */
  earlier: Win["status"] | null;
  place: CardCheck["place"];
  /** The page that this game is played on, if the evening has books. */
  page: number | null;
}

function verdictOn(shows: boolean, isInTime: boolean, facts: ClaimFacts): ClaimVerdict {
  if (facts.place && facts.place.page !== facts.page) return "wrong-page";
  if (facts.earlier === "standing") return "already-won";
  if (facts.earlier === "withdrawn") return "withdrawn";
  if (!shows) return "no-win";
  if (!isInTime) return "late";
  return facts.inPlay || facts.overrule ? "win" : "not-in-play";
}

/** Judges a claim. */
export function judgeClaim(card: BingoCard, facts: ClaimFacts): CardCheck {
  const earliest = checkCard(card, facts.pattern, facts.calls);
  const counting = facts.mustBeOnLatestBall ? winOnLatestBall(card, facts.pattern, facts.calls) : earliest;
  const verdict = verdictOn(earliest.wins, counting !== undefined, facts);
  return {
    type: "card",
    card,
    ...(counting ?? earliest),
    verdict,
    inPlay: facts.inPlay,
    missedThePrize: false,
    place: facts.place,
  };
}

/** Holds numbers that were read back against the calls. */
export function judgeReadBack(numbers: number[], pattern: Pattern, calls: readonly number[]): ReadBackCheck {
  const notCalled = numbers.filter((number) => !calls.includes(number));
  return { type: "read-back", numbers, notCalled, needed: fewestNumbers(pattern) };
}

function listBalls(numbers: readonly number[], balls: BallCount): string {
  return listInWords(numbers.map((ball) => formatBall(ball, balls)));
}

/** Whether a card wins, and why, in a sentence. */
export function describeResult(id: string, { completedOnCall, missing }: CardResult, balls: BallCount): string {
  if (completedOnCall !== null) return `${cardHeading(balls)} ${id} wins: it was complete on call ${completedOnCall}.`;
  return `${cardHeading(balls)} ${id} does not win yet. It needs ${listBalls(missing, balls)}.`;
}

function describeCardCheck(check: CardCheck, balls: BallCount): string {
  const { card, completedOnCall, place, inPlay } = check;
  const named = `${cardHeading(balls)} ${card.id}`;
  const complete = `${named} was complete on call ${completedOnCall}`;
  switch (check.verdict) {
    case "win":
    case "no-win":
      if (check.missedThePrize) return `${complete}, after the prize was won.`;
      return describeResult(card.id, check, balls) + (inPlay ? "" : " It is not listed as in play.");
    case "late":
      return `${complete}, and late claims do not count here.`;
    case "already-won":
      return `${named} has already won this stage.`;
    case "withdrawn":
      return `The win of ${cardNoun(balls)} ${card.id} was withdrawn. To give it back, award it by hand.`;
    case "not-in-play":
      return `${complete}, but it is not listed as in play.`;
    case "wrong-page":
      return `${named} is on page ${place?.page} of book ${place?.book}, which is not this game's page.`;
  }
}

function describeReadBack({ numbers, notCalled, needed }: ReadBackCheck, balls: BallCount): string {
  if (notCalled.length > 0)
    return `${listBalls(notCalled, balls)} ${notCalled.length === 1 ? "was" : "were"} not called.`;
  if (numbers.length >= needed) return "Every number was called.";
  return `Every number was called, but that is only ${countOf(numbers.length, "number")}: the pattern needs ${needed}.`;
}

/** The outcome of a check, in a sentence for the room. */
export function describeCheck(check: Check, balls: BallCount): string {
  return check.type === "card" ? describeCardCheck(check, balls) : describeReadBack(check, balls);
}
