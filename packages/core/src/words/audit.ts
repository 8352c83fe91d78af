import { countOf, formatCount, quote } from "./phrases.ts";

/** Each verdict as a heading. */
export const VERDICT_NAMES = { pass: "Pass", fail: "Fail", inconclusive: "Inconclusive" };

/** A count beside what chance would give. */
type Miss = { count: number; expected: number };
/** The word for one of the things drawn, such as `card`. */
type Noun = { noun: string };
/** A ball by its name, such as `ball 7`, with its count. */
type Ball = Miss & { ball: string };

const FIRST_ORDINALS = ["first", "second", "third"];

/** A place, counted from 0, as in `first` and `22nd`. */
function ordinal(place: number): string {
  const number = place + 1;
  const isTeen = Math.floor(number / 10) % 10 === 1;
  return FIRST_ORDINALS[place] ?? `${number}${(!isTeen && ["th", "st", "nd", "rd"][number % 10]) || "th"}`;
}

/** An expected count, with no more digits than it deserves. */
function roughly(count: number): string {
  if (count < 0.001) return "none";
  return count < 10 ? String(Number(count.toPrecision(2))) : formatCount(Math.round(count));
}

/** How a count misses its mark, as in `31% too often (252 times, against 192 expected)`. */
function tooOften({ count, expected }: Miss): string {
  const ratio = count / expected;
  const counts = `(${countOf(count, "time")}, against ${roughly(expected)} expected)`;
  if (count === 0) return `not once, against ${roughly(expected)} times expected`;
  if (ratio >= 3) return `${roughly(ratio)} times as often as it should ${counts}`;
  return `${Number((100 * Math.abs(ratio - 1)).toPrecision(2))}% too ${ratio > 1 ? "often" : "seldom"} ${counts}`;
}

/** An average beside the fair one, with enough decimals to tell them apart. */
function onAverage(found: number, fair: number): string {
  const decimals = Math.min(6, Math.max(1, 1 - Math.floor(Math.log10(Math.abs(found - fair)))));
  return `${found.toFixed(decimals)} on average, against ${fair.toFixed(decimals)} expected`;
}

/** How seldom luck gives a finding, rounded to a power of ten, with half of it kept for the error of the curve. */
function howSure(luck: number | undefined): string {
  if (luck === undefined) return "";
  const audits = 10 ** Math.min(6, Math.floor(-Math.log10(2 * luck)));
  return ` Luck alone does that less than once in ${formatCount(audits)} audits.`;
}

/** A p-value as reports show it. */
export function formatP(p: number): string {
  if (p < 1e-300) return "< 1e-300";
  return p < 0.001 ? p.toExponential(1) : p.toFixed(3);
}

/** A phrase as a sentence of its own. */
export function asSentence(phrase: string): string {
  return `${phrase.charAt(0).toUpperCase()}${phrase.slice(1)}${phrase.endsWith(".") ? "" : "."}`;
}

/** A value from someone's program, as a message shows it. */
export function showValue(value: unknown): string {
  if (typeof value === "string") return `the text ${quote(value)}`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** What is counted once in each draw. */
const MEASURES = {
  shared: "shared with the previous draw",
  falling: "followed by a lower one",
  fixed: "that stay in place",
  descents: "followed by an earlier one",
  unmoved: "placed as in the previous shuffle",
  rising: "",
};

const RESEEDED = "a generator that is seeded anew for each shuffle";

/** What an audit concludes, finds, suspects, leaves out and refuses. Places count from 0. */
export const AUDIT = {
  "bias-found": (it: { draws: number; finding: string; cause: string; luck?: number }): string =>
    `bias found in ${countOf(it.draws, "draw")}: ${it.finding}.${howSure(it.luck)} Likely cause: ${it.cause}.`,
  "no-bias-found": (it: { draws: number }): string => `no bias found in ${countOf(it.draws, "draw")}`,
  "too-few-draws": (it: { draws: number; needs: number }): string =>
    `too few draws to tell: ${formatCount(it.draws)}, where about ${formatCount(it.needs)} are needed`,
  "pool-not-constant": "the pool does not seem to be the same throughout, so these draws cannot be judged as one run",
  "pool-change-explains": "a change of pool would do this, whether or not the draws are biased",
  "stray-high-balls": (it: { when: string; lowest: string; top: string; cure: string }): string =>
    `Only a few numbers near ${it.when} are above ${it.top}. If they are mistakes, --pool ${it.lowest}-${it.top} finds their lines. If the pool changed, ${it.cure}.`,
  "pool-changed": ({ grew, when, top, cure }: { grew: boolean; when: string; top: string; cure: string }): string =>
    `The pool seems to have ${grew ? `grown at about ${when}: for long before` : `shrunk at about ${when}: since then`}, nothing above ${top} was drawn. That makes honest draws look rigged, so ${cure}.`,

  "ball-uneven": (it: Ball): string => `${it.ball} comes up ${tooOften(it)}`,
  "pair-uneven": (it: Ball & { other: string }): string => `${it.ball} comes with ${it.other} ${tooOften(it)}`,
  "period-uneven": (it: Ball & { first: number; last: number }): string =>
    `in draws ${formatCount(it.first)} to ${formatCount(it.last)}, ${it.ball} comes up ${tooOften(it)}`,
  "place-uneven": (it: Ball & { place: number }): string => `${it.ball} is drawn ${ordinal(it.place)} ${tooOften(it)}`,
  "landing-uneven": (it: Miss & Noun & { item: number; place: number }): string =>
    `the ${ordinal(it.item)} ${it.noun} ${it.item === it.place ? "stays" : "lands"} ${ordinal(it.place)} ${tooOften(it)}`,
  "neighbours-uneven": (it: Miss & Noun & { item: number; next: number }): string =>
    `the ${ordinal(it.item)} ${it.noun} is followed by the ${ordinal(it.next)} ${tooOften(it)}`,
  "average-off": (it: Noun & { measure: keyof typeof MEASURES; found: number; fair: number }): string =>
    `the number of ${it.measure === "rising" ? "rising sequences" : `${it.noun}s ${MEASURES[it.measure]}`} is ${onAverage(it.found, it.fair)}`,
  "order-correlated": ({ noun, mean }: Noun & { mean: number }): string =>
    `${noun}s that start near the front tend to end near the ${mean > 0 ? "front" : "back"}: the correlation is ${onAverage(mean, 0)}`,
  "parity-uneven": ({ draws, odd }: { draws: number; odd: number }): string =>
    `${formatCount(Math.max(odd, draws - odd))} of ${formatCount(draws)} shuffles are an ${2 * odd > draws ? "odd" : "even"} number of swaps from the start, against half expected`,
  "outcomes-uneven": (it: Noun & { outcomes: number; missing: number }): string =>
    `the ${countOf(it.outcomes, `possible ${it.noun}`)} do not come equally often${it.missing > 0 ? `, and ${it.missing} never came` : ""}`,
  "draws-repeat": (it: Miss & Noun): string =>
    `${countOf(it.count, it.noun)} had come before, against ${roughly(it.expected)} expected`,
  "outcome-uneven": (it: Miss & { outcome: string; place?: number }): string =>
    `${it.place === undefined ? "" : `in the ${ordinal(it.place)} place of a row, `}${it.outcome} comes up ${tooOften(it)}`,
  "streaks-off": (it: Miss): string => `an outcome is the same as the one before ${tooOften(it)}`,
  "follower-uneven": (it: Miss & { before: string; outcome: string }): string =>
    `${it.before} is followed by ${it.outcome} ${tooOften(it)}`,
  "order-trends": ({ correlation }: { correlation: number }): string =>
    `early rows tend to get ${correlation > 0 ? "low" : "high"} numbers: the rank correlation is ${correlation.toFixed(2)}, against 0 expected`,
  "twins-cling": (it: Miss): string => `equal items stay together ${tooOften(it)}`,
  "chart-title": (it: { place?: number; after?: string; shown: number; outcomes: number }): string =>
    `How often each outcome came${it.after === undefined ? "" : ` after ${it.after}`}${it.place === undefined ? "" : ` in the ${ordinal(it.place)} place of a row`}${it.shown < it.outcomes ? `: the ${it.shown} of ${formatCount(it.outcomes)} that are farthest off` : ""}`,

  "cause-loaded": "a coin, die or wheel that is loaded, or outcomes that were never meant to have these chances",
  "cause-one-loaded": "one die, coin or drum that is unlike the others",
  "cause-not-afresh": "throws that carry on from the last one, a log that is sorted, or results that were made up",
  "cause-unmixed": "lots that were loaded in order and not mixed enough",
  "cause-keyed": "a random key for each value instead of each position, so that equal items share one",
  "cause-odd-ball":
    "a ball that is missing, doubled or unlike the rest, a wrong pool, or a bonus ball counted with the others",
  "cause-clinging": "balls that are not mixed enough to part from their neighbours",
  "cause-not-put-back":
    "balls that are not put back or not mixed between draws, or a log that is sorted by its numbers",
  "cause-change": "a change of balls, machine or rules partway",
  "cause-logged-twice": "a draw that was logged twice, or a generator with few seeds",
  "cause-loading-order":
    "balls that leave in the order of loading, a partly sorted log, or a bonus ball counted with the others",
  "cause-few-seeds": ({ bits }: { bits?: number }): string =>
    bits === undefined
      ? `${RESEEDED} with too few seeds, or a shuffle logged twice`
      : `${RESEEDED}, from about ${bits} bits. Seed it once, or use the system's generator`,
  "cause-no-shuffle": "nothing is shuffled, or a shuffled copy is made and not returned",
  "cause-same-seed": "the generator gets the same seed before every shuffle",
  "cause-sattolo":
    "an item is never swapped with itself (Sattolo's algorithm), so the range of the random index is one short",
  "cause-fixed-swaps": "a fixed number of swaps, each with another item, which reaches only half of all orders",
  "cause-one-short": "a loop or a random index that stops one short, so an item at the end never moves",
  "cause-from-last": "each shuffle starts from the last one, or from a seed close to the last one",
  "cause-too-few-swaps": "sorting with a random comparator, or too few swaps, which leaves items near their start",
  "cause-too-few-riffles": "too few riffles or cuts, so runs of the starting order survive",
  "cause-first-stays": "sorting with a random comparator, or anything else that moves the first item too seldom",
  "cause-any-position":
    "swapping with any position instead of one not yet settled, or an uneven index such as byte % n",

  "needs-draws": (it: { needs: number }): string => `needs ${formatCount(it.needs)} draws`,
  "needs-items": (it: { needs: number }): string => `adds nothing with fewer than ${it.needs} items`,
  "only-one": (it: Noun & { isDrawn: boolean }): string =>
    `adds nothing when one ${it.noun} is ${it.isDrawn ? "drawn" : "left"}`,
  "only-two-outcomes": "adds nothing with two outcomes",
  "tally-has-no-order": "a tally does not say in what order they came",
  "too-many-pairs": "there are too many pairs to count",
  "listed-sorted": (it: Noun & { sorted: number; draws: number }): string =>
    `${it.sorted < it.draws ? `${formatCount(it.sorted)} draws` : `the ${it.noun}s`} are listed in sorted order`,

  "shuffle-broke": (it: { shuffle: number; fault: string }): string =>
    `on shuffle ${formatCount(it.shuffle)} the function ${it.fault}`,
  "shuffle-threw": (it: { thrown: string }): string => `threw ${it.thrown}`,
  "shuffle-resized": (it: { lost?: number; length: number; items: number }): string =>
    `${it.length < it.items ? `lost item ${it.lost}` : "added or repeated items"}: it gave back ${it.length} of ${it.items}`,
  "shuffle-changed-items": (it: { kind: "twice" | "foreign"; value: string; lost?: number }): string =>
    `${it.kind === "twice" ? "repeated item" : "gave back"} ${it.value}${it.lost === undefined ? "" : ` and lost item ${it.lost}`}`,
  "twins-not-judged": (it: { fault: string }): string =>
    `On a list with repeated values the function ${it.fault}, so the verdict holds for distinct items only.`,
  "twins-changed": "did not give back the same items",
  "twins-unfinished": "did not return",
  "shuffle-not-a-function": (it: { found: string }): string => `A shuffle must be a function, not ${it.found}.`,
  "shuffle-is-async": "The shuffle returns a promise. Give one that does not, or audit a log of its results.",
  "draw-length-differs": (it: { draw: number; length: number; first: number }): string =>
    `Draw ${formatCount(it.draw)} has a length of ${it.length}, and the first of ${it.first}. Give draws of one length.`,
  "draw-repeats-number": (it: { draw: number; value: number }): string =>
    `Draw ${formatCount(it.draw)} has ${it.value} twice. Give dice or digits as draws of one.`,
  "draw-outside-pool": (it: { draw: number; value: string; lowest: number; highest: number }): string =>
    `Draw ${formatCount(it.draw)} has ${it.value}, which is not in the pool ${it.lowest}-${it.highest}.`,
};
