import type { Fact } from "../../words/index.ts";
import type { CardResult } from "../cards/index.ts";
import { type Variant, variantOf } from "../variants/index.ts";
import type { CardCheck, Check, ReadBackCheck } from "./claims.ts";
import type { Move } from "./moves.ts";
import type { EveningView, StageView } from "./view.ts";

type Outcome = Extract<Fact, { code: "headline" }>["outcome"];

/** What a check comes to. Every screen shows just this, so none can hail a card that another turns down. */
export interface ShownVerdict {
  check: Check;
  /** A word or two, such as `Bingo!`. */
  headline: Fact;
  /** Why, in a sentence. */
  reason: Fact;
  /** Only a card with a share of the prize is `good`. One that is `open` waits for the host, or changes nothing. */
  tone: "good" | "open" | "bad";
  /** What the host may do about it, and the words for that. The `Caller`'s `accept` makes the move. */
  offer: { label: Fact; move: Move } | null;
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

function offerOf(move: Move | undefined): ShownVerdict["offer"] {
  return move ? { label: { code: "offer", move: move.type }, move } : null;
}

/** The move that would give a card its win or its share, if the host may make one. */
function remedyFor({ card: { id: card }, verdict }: CardCheck, { wins }: StageView): Move | undefined {
  const own = wins.filter((win) => win.card === card);
  const standing = own.find(({ status }) => status === "standing");
  if (standing) return standing.sharesPrize ? undefined : { type: "share", win: standing.number };
  if (verdict === "withdrawn") return { type: "restore", win: own[own.length - 1].number };
  if (verdict === "not-in-play") return { type: "claim", card, overrule: true };
  return verdict === "late" ? { type: "award", card } : undefined;
}

function onCard(check: CardCheck, { settings, stage }: EveningView): ShownVerdict {
  const [{ heading }, card] = [variantOf(settings), check.card.id];
  const wasRefused = check.verdict !== "win" && check.verdict !== "already-won";
  if (wasRefused && stage.wins.some((win) => win.card === card && win.sharesPrize)) {
    const headline: Fact = { code: "headline", outcome: "awarded" };
    return { check, headline, reason: { code: "card-awarded", heading, card }, tone: "good", offer: null };
  }
  const outcome = check.missedThePrize ? "missed-the-prize" : check.verdict;
  const isOpen = outcome === "not-in-play" || outcome === "already-won";
  return {
    check,
    headline: { code: "headline", outcome },
    reason: reasonFor(check, variantOf(settings)),
    tone: outcome === "win" ? "good" : isOpen ? "open" : "bad",
    offer: offerOf(remedyFor(check, stage)),
  };
}

function onReadBack(check: ReadBackCheck, { settings }: EveningView): ShownVerdict {
  const { numbers, notCalled, needed, completedOnCall: call, win } = check;
  const verdict = (outcome: Outcome, tone: ShownVerdict["tone"], reason: Fact, move?: Move): ShownVerdict => {
    return { check, headline: { code: "headline", outcome }, reason, tone, offer: offerOf(move) };
  };
  if (call === undefined)
    return verdict("no-win", "bad", { code: "not-called", balls: notCalled.map(variantOf(settings).nameOf) });
  const { showsText } = variantOf(settings);
  const [count, noun] = [numbers.length, showsText ? "square" : "number"] as const;
  const allCalled: Fact =
    count < needed ? { code: "too-few-called", count, needed, noun } : { code: "all-called", noun };
  if (win && !check.missedThePrize) return verdict("win", "good", allCalled);
  if (check.late) return verdict("late", "bad", { code: "numbers-late", call }, { type: "award" });
  const move: Move = win ? { type: "share", win } : { type: "read-back-win" };
  if (check.missedThePrize) return verdict("missed-the-prize", "bad", { code: "numbers-missed-the-prize", call }, move);
  return count >= needed
    ? verdict("all-called", "open", allCalled, move)
    : verdict(showsText ? "too-few-squares" : "too-few", "bad", allCalled, move);
}

/** The verdict on the check that a view shows; `null` if it shows none. */
export function verdictOf(view: EveningView): ShownVerdict | null {
  const { check } = view.game;
  return check && (check.type === "card" ? onCard(check, view) : onReadBack(check, view));
}
