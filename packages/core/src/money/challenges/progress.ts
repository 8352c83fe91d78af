import { sum } from "../../base/index.ts";
import type { Fact } from "../../words/index.ts";
import type { CoinCounts } from "../index.ts";
import { answerTo, countingOf, markAnswer, solutionOf } from "./answers.ts";
import { type Challenge, challengesOf, LEVELS, SHEET_LENGTH, type Sheet } from "./challenges.ts";

/** How a challenge can end: right at the first try, right at a later one, or with the answer shown. */
export const OUTCOMES = ["first", "later", "shown"] as const;

/** One of {@link OUTCOMES}. */
export type Outcome = (typeof OUTCOMES)[number];

/** The sign that stands for each outcome in a row of marks. */
export const OUTCOME_MARKS: Readonly<Record<Outcome, string>> = { first: "★", later: "✓", shown: "–" };

/** How far a pupil has come with a sheet. It is plain data, to be kept. */
export interface Progress extends Sheet {
  /** Of the challenges that are left behind. */
  outcomes: Outcome[];
  /** What is put down for the one at hand. */
  coins: CoinCounts;
  /** How often that one has been checked. */
  tries: number;
  /** Whether the coins are being chosen, have been checked as they lie, or are the answer that was shown. */
  stage: "choosing" | "checked" | "shown";
}

/** What a pupil does. A coin is named by its place in `BAG_COINS`, and `answer` checks coins that were typed. */
export type PupilAction =
  | { type: "add" | "take"; coin: number }
  | { type: "answer"; coins: CoinCounts }
  | { type: "clear" | "check" | "show" | "next" };

/** What a screen shows of some progress. */
export interface PupilView {
  /** `null` once the sheet is finished. */
  challenge: Challenge | null;
  /** How the challenge at hand ended, if it has. Then only `next` does anything. */
  outcome: Outcome | null;
  /** One for each challenge of the sheet, which is `null` until it has ended. */
  outcomes: (Outcome | null)[];
  /** What the last check found, the answer that was shown, or the score of a finished sheet. */
  news: Fact[];
  /** The answer is shown only to a pupil who has tried. */
  canShow: boolean;
}

const UNTOUCHED: Pick<Progress, "coins" | "tries" | "stage"> = { coins: [0, 0, 0, 0], tries: 0, stage: "choosing" };

/** A sheet at its first challenge. */
export function startSheet({ seed, level }: Sheet): Progress {
  return { seed, level, outcomes: [], ...UNTOUCHED };
}

/** The same seed one level up, if there is one. */
export function sheetAfter({ seed, level }: Sheet): Sheet | null {
  const next = LEVELS.find((other) => other > level);
  return next ? { seed, level: next } : null;
}

function standingOf({ coins, tries, stage }: Progress, challenge: Challenge): Pick<PupilView, "outcome" | "news"> {
  if (stage === "choosing") return { outcome: null, news: [] };
  if (stage === "shown") return { outcome: "shown", news: [solutionOf(challenge), countingOf(challenge)] };
  const { isRight, news } = markAnswer(challenge, coins);
  return { outcome: isRight ? (tries > 1 ? "later" : "first") : null, news: [news] };
}

function scoreOf(outcomes: readonly Outcome[]): Fact {
  const [first, later] = OUTCOMES.map((wanted) => outcomes.filter((outcome) => outcome === wanted).length);
  return { code: "challenge-score", first, later, total: SHEET_LENGTH };
}

/** What to show a pupil. */
export function pupilView(progress: Progress): PupilView {
  const past = progress.outcomes;
  const challenges = challengesOf(progress);
  const challenge = challenges.at(past.length) ?? null;
  const { outcome, news } = challenge ? standingOf(progress, challenge) : { outcome: null, news: [scoreOf(past)] };
  const outcomes = challenges.map((_, place) => [...past, outcome].at(place) ?? null);
  return { challenge, outcome, outcomes, news, canShow: outcome === null && progress.tries > 0 };
}

function withCoins(progress: Progress, coins: CoinCounts): Progress {
  const isChange = coins.some((count, coin) => count !== progress.coins[coin]);
  return isChange ? { ...progress, coins, stage: "choosing" } : progress;
}

/** A button that is pressed twice, or with no coins down, costs no try. */
function checked(progress: Progress): Progress {
  const isTry = progress.stage === "choosing" && sum(progress.coins) > 0;
  return { ...progress, tries: progress.tries + Number(isTry), stage: "checked" };
}

/** The progress after an action. One that is not open now changes nothing. */
export function actOnSheet(progress: Progress, action: PupilAction): Progress {
  const { challenge, outcome, canShow } = pupilView(progress);
  if (challenge === null) return progress;
  if (outcome !== null) {
    return action.type === "next" ? { ...progress, ...UNTOUCHED, outcomes: [...progress.outcomes, outcome] } : progress;
  }
  switch (action.type) {
    case "add":
    case "take": {
      const count = Math.max(0, progress.coins[action.coin] + (action.type === "add" ? 1 : -1));
      return withCoins(progress, progress.coins.with(action.coin, count) as CoinCounts);
    }
    case "clear":
      return withCoins(progress, UNTOUCHED.coins);
    case "answer":
      return checked(withCoins(progress, action.coins));
    case "check":
      return checked(progress);
    case "show":
      return canShow ? { ...progress, coins: answerTo(challenge), stage: "shown" } : progress;
    case "next":
      return progress;
  }
}
