import type { Fact } from "../../words/index.ts";
import type { CardResult } from "../cards/index.ts";
import { type Variant, variantOf } from "../variants/index.ts";
import type { CardCheck, Check, ReadBackCheck } from "./claims.ts";
import type { EveningView } from "./view.ts";

/** What a check comes to. Every screen shows just this, so none can hail a card that another turns down. */
export interface ShownVerdict {
  check: Check;
  /** A word or two, such as `Bingo!`. */
  headline: Fact;
  /** Why, in a sentence. */
  reason: Fact;
  /** Only a card with a share of the prize is `good`. One that is `open` waits for the host, or changes nothing. */
  tone: "good" | "open" | "bad";
  /** How the host may accept it all the same: by overruling the list of cards in play, or by an award. */
  offer: "overrule" | "award" | null;
}

/** Whether a card wins, and why. */
export function resultFact(
  card: string,
  { completedOnCall: call, missing }: CardResult,
  variant: Variant,
  inPlay: boolean = true,
): Fact {
  const { heading } = variant;
  if (call !== null) return { code: "card-wins", heading, card, call, inPlay };
  return { code: "card-lacks", heading, card, missing: missing.map(variant.nameOf), inPlay };
}

function reasonFor(check: CardCheck, variant: Variant): Fact {
  const named = { heading: variant.heading, card: check.card.id };
  const complete = { ...named, call: check.completedOnCall ?? 0 };
  if (check.missedThePrize) return { code: "card-missed-the-prize", ...complete };
  switch (check.verdict) {
    case "win":
    case "no-win":
      return resultFact(named.card, check, variant, check.inPlay);
    case "late":
      return { code: "card-late", ...complete };
    case "not-in-play":
      return { code: "card-not-in-play", ...complete };
    case "already-won":
      return { code: "card-already-won", ...named };
    case "withdrawn":
      return { code: "card-withdrawn", noun: variant.noun, card: named.card };
    case "wrong-page":
      return { code: "card-on-wrong-page", ...named, book: 0, page: 0, ...check.place };
  }
}

function onCard(check: CardCheck, { settings, stage }: EveningView): ShownVerdict {
  const outcome = check.missedThePrize ? "missed-the-prize" : check.verdict;
  const hasWon = stage.wins.some((win) => win.card === check.card.id && win.status === "standing");
  const isOpen = outcome === "not-in-play" || outcome === "already-won";
  const award = outcome === "late" || outcome === "withdrawn" ? "award" : null;
  return {
    check,
    headline: { code: "headline", outcome },
    reason: reasonFor(check, variantOf(settings)),
    tone: outcome === "win" ? "good" : isOpen ? "open" : "bad",
    offer: hasWon ? null : outcome === "not-in-play" ? "overrule" : award,
  };
}

function onReadBack(check: ReadBackCheck, { settings }: EveningView): ShownVerdict {
  const { numbers, notCalled, needed } = check;
  if (notCalled.length > 0) {
    const reason: Fact = { code: "not-called", balls: notCalled.map(variantOf(settings).nameOf) };
    return { check, headline: { code: "headline", outcome: "no-win" }, reason, tone: "bad", offer: null };
  }
  const isEnough = numbers.length >= needed;
  return {
    check,
    headline: { code: "headline", outcome: isEnough ? "all-called" : "too-few" },
    reason: { code: "all-called", count: numbers.length, needed },
    tone: isEnough ? "open" : "bad",
    offer: check.awarded ? null : "award",
  };
}

/** The verdict on the check that a view shows; `null` if it shows none. */
export function verdictOf(view: EveningView): ShownVerdict | null {
  const { check } = view.game;
  return check && (check.type === "card" ? onCard(check, view) : onReadBack(check, view));
}
