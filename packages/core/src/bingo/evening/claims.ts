import {
  type BingoCard,
  type CardResult,
  checkCard,
  fewestNumbers,
  type Pattern,
  winOnLatestBall,
} from "../cards/index.ts";
import type { ClaimVerdict } from "./moves.ts";
import { callThatCompletes, type Win } from "./wins.ts";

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
  /** The player who holds it, if the claim named one. */
  holder?: string;
}

/** Numbers that were read back from a shop-bought card. Whether they make the pattern is for the host to see. */
export interface ReadBackCheck {
  type: "read-back";
  numbers: number[];
  notCalled: number[];
  /** The fewest numbers that the pattern can be made with. */
  needed: number;
  /** The call that brought the last of them, if all were called. */
  completedOnCall?: number;
  /** Whether a further ball came first, where late claims do not count. */
  late?: boolean;
  /** Whether the last of them came after the prize had gone to others. */
  missedThePrize?: boolean;
  /** The number of the win that it has led to. */
  win?: number;
}

/** The check that the room is looking at. */
export type Check = CardCheck | ReadBackCheck;

/** What any check is judged by. */
export interface Timing {
  pattern: Pattern;
  calls: readonly number[];
  /** Whether a win must include the latest ball. */
  mustBeOnLatestBall: boolean;
}

/** What a claim is judged by, besides the card. */
export interface ClaimFacts extends Timing {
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
export function judgeReadBack(numbers: number[], { pattern, calls, mustBeOnLatestBall }: Timing): ReadBackCheck {
  const notCalled = numbers.filter((number) => !calls.includes(number));
  const check = { type: "read-back", numbers, notCalled, needed: fewestNumbers(pattern) } as const;
  const completedOnCall = callThatCompletes(numbers, calls);
  return completedOnCall === null
    ? check
    : { ...check, completedOnCall, late: mustBeOnLatestBall && completedOnCall < calls.length };
}
