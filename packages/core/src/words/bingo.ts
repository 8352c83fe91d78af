import { countOf, formatCount, listInWords, printable, quote } from "./phrases.ts";

const UNITS = "zero one two three four five six seven eight nine".split(" ");
const TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const PATTERNS_NAMED = 6;

function didYouMean(names: readonly string[]): string {
  return `Did you mean ${listInWords(names.slice(0, PATTERNS_NAMED), "or")}?`;
}

interface SpokenBall {
  ball: number;
  tens: number;
  units: number;
  nickname?: string;
  letter: string | null;
  spellDigits: boolean;
}

function callAloud(it: SpokenBall): string {
  const { tens, units } = it;
  const digits = tens === 0 ? "on its own" : `${UNITS[tens]} and ${UNITS[units]}`;
  const number = tens < 2 ? [UNITS, TEENS][tens][units] : TENS[tens - 2] + (units === 0 ? "" : `-${UNITS[units]}`);
  return [it.nickname, it.letter, it.spellDigits && digits, number].filter(Boolean).join(", ");
}

function withArticle(kind: string): string {
  return `${kind.startsWith("8") ? "an" : "a"} ${kind}`;
}

/** Balls, cards and patterns. */
export const BINGO = {
  "call-aloud": (it: SpokenBall): string => callAloud(it),
  "no-such-kind": (it: { counts: number[]; found: string }): string =>
    `Bingo is played with ${listInWords(it.counts, "or")} balls, not ${quote(it.found)}.`,
  "no-such-language": (it: { codes: string[]; typed: string }): string =>
    `The room's language is ${listInWords(it.codes, "or")}, not ${quote(it.typed)}.`,
  "bare-ball-count": "Give the count of balls as an option, as in { balls: 90 }.",
  "wrong-letter": (it: { typed: string; ball: number; letter: string | null; kind: string }): string =>
    `${quote(it.typed)} is not a ball: ${it.letter ? `${it.ball} is under ${it.letter}` : `${it.kind} bingo has no letters`}.`,
  "ball-listed-twice": (it: { ball: string }): string => `${printable(it.ball)} is in the list twice. Give it once.`,
  "ball-called-twice": (it: { ball: number }): string => `${it.ball} is among the calls twice.`,

  "bad-set-code": (it: { typed: string }): string =>
    `A set's code is 1 to 20 letters (A to Z), digits or hyphens, not ${quote(it.typed)}.`,
  "not-a-card-id": (it: { typed: string }): string => `A card's id is its number and a letter, not ${quote(it.typed)}.`,
  "wrong-check-letter": (it: { typed: string; set: string; hasLetter: boolean }): string =>
    `${quote(it.typed)} is mistyped, or from another set than ${it.set}. ` +
    (it.hasLetter ? "Have it read out again." : "Type the letter after the number too."),
  "not-a-range": (it: { typed: string }): string => `${quote(it.typed)} is not a range. Write it like 1-200.`,
  "range-runs-backward": (it: { typed: string }): string =>
    `${quote(it.typed)} runs backward. Put the lower number first.`,
  "unclear-comma-in-cards": (it: { typed: string }): string =>
    `${quote(it.typed)} could be one number or two. Leave the comma out, or put a space after it.`,
  "too-many-in-play": (it: { limit: number; count: number }): string =>
    `At most ${formatCount(it.limit)} cards can be in play, not ${formatCount(it.count)}.`,
  "past-the-last-card": (it: { limit: number; last: number }): string =>
    `A set ends at card ${formatCount(it.limit)}, and these would run to ${formatCount(it.last)}.`,
  "too-many-for-a-link": (it: { most: number; unit: string; count: number }): string =>
    `A link holds 1 to ${countOf(it.most, it.unit)}, not ${formatCount(it.count)}.`,

  "own-pattern": "Own pattern",
  "empty-pattern": "A pattern needs at least one square besides the free one.",
  "bad-grid": (it: { side: number; example: string; typed: string }): string =>
    `A grid has ${UNITS[it.side]} rows of ${UNITS[it.side]} squares, like ${it.example}, not ${quote(it.typed)}.`,
  "no-such-pattern": (it: {
    typed: string;
    kind: string;
    names: string[];
    example: string | null;
    meant: string[];
  }): string => {
    const more = it.names.length > PATTERNS_NAMED ? ["another from the list of patterns"] : [];
    const choices = [
      ...it.names.slice(0, PATTERNS_NAMED),
      ...more,
      ...(it.example ? [`a grid like ${it.example}`] : []),
    ];
    const cure = it.meant.length > 0 ? didYouMean(it.meant) : `Give ${listInWords(choices, "or")}.`;
    return `${quote(it.typed)} is not ${withArticle(it.kind)} pattern. ${cure}`;
  },
  "no-pattern-found": (it: { typed: string; meant: string[] }): string =>
    `No pattern is called ${quote(it.typed)}.${it.meant.length > 0 ? ` ${didYouMean(it.meant)}` : ""}`,
  "pattern-of-another-kind": (it: { title: string; kind: string }): string =>
    `${it.title} is ${withArticle(it.kind)} pattern, and this card is of another kind.`,
};
