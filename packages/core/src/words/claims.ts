import { countOf, listInWords, printable } from "./phrases.ts";

/** A card by its id, with the word that stands before that. */
interface Named {
  heading: string;
  card: string;
}

type Complete = Named & { call: number };

const HEADLINES = {
  win: "Bingo!",
  "no-win": "Not yet",
  late: "Too late",
  "already-won": "Already a winner",
  withdrawn: "Withdrawn",
  "not-in-play": "Not in play",
  "wrong-page": "Wrong page",
  "missed-the-prize": "The prize has gone",
  awarded: "Awarded",
  "all-called": "All called",
  "too-few": "Too few numbers",
  "too-few-squares": "Too few squares",
};

const OFFERS: Record<string, string> = {
  claim: "Overrule and accept it",
  award: "Award it anyway",
  restore: "Give the win back",
  share: "Let it share the prize",
  "read-back-win": "They make the pattern",
};

/** The question before each move that changes a share, and the answer that makes it. */
const QUESTIONS: Record<string, [string, string]> = {
  claim: ["This card wins too. Count it?", "Count it"],
  "read-back-win": ["These numbers win too. Count them?", "Count them"],
  award: ["Award this win?", "Award it"],
  withdraw: ["Withdraw this win?", "Withdraw it"],
  restore: ["Give this win back?", "Give it back"],
  share: ["Let it share the prize?", "Share it"],
  call: ["This ball brings a lapsed win back. Call it?", "Call it"],
};

/** What a winner gets. The prize is empty if the stage has none. */
type Share = { prize: string; isShared: boolean } | null;

function share(it: Share): string {
  return it === null ? "nothing" : `${it.isShared ? "a share of " : ""}${it.prize || "the win"}`;
}

function complete({ heading, card, call }: Complete): string {
  return `${heading} ${card} was complete on call ${call}`;
}

function unlisted({ inPlay }: { inPlay: boolean }): string {
  return inPlay ? "" : " It is not listed as in play.";
}

/** The verdicts on claims, and the notes on wins. */
export const CLAIMS = {
  headline: (it: { outcome: keyof typeof HEADLINES }): string => HEADLINES[it.outcome],
  "card-awarded": (it: Named): string => `${it.heading} ${it.card} has been given the win by the host.`,
  "card-wins": (it: Complete & { inPlay: boolean }): string =>
    `${it.heading} ${it.card} wins: it was complete on call ${it.call}.${unlisted(it)}`,
  "card-lacks": (it: Named & { missing: string[]; inPlay: boolean }): string =>
    `${it.heading} ${it.card} does not win yet. It needs ${listInWords(it.missing.map(printable))}.${unlisted(it)}`,
  "card-missed-the-prize": (it: Complete): string => `${complete(it)}, after the prize was won.`,
  "card-late": (it: Complete): string => `${complete(it)}, and late claims do not count here.`,
  "card-not-in-play": (it: Complete): string => `${complete(it)}, but it is not listed as in play.`,
  "card-already-won": (it: Named): string => `${it.heading} ${it.card} has already won this stage.`,
  "card-withdrawn": (it: { noun: string; card: string }): string =>
    `The win of ${it.noun} ${it.card} was withdrawn. To give it back, award it by hand.`,
  "card-on-wrong-page": (it: Named & { book: number; page: number }): string =>
    `${it.heading} ${it.card} is on page ${it.page} of book ${it.book}, which is not this game's page.`,
  "not-called": (it: { balls: string[] }): string =>
    `${listInWords(it.balls.map(printable))} ${it.balls.length === 1 ? "was" : "were"} not called.`,
  "all-called": (it: { noun: "number" | "square" }): string => `Every ${it.noun} was called.`,
  "too-few-called": (it: { count: number; needed: number; noun: "number" | "square" }): string =>
    `Every ${it.noun} was called, but that is only ${countOf(it.count, it.noun)}: the pattern needs ${it.needed}.`,

  "numbers-late": (it: { call: number }): string =>
    `The last of them came on call ${it.call}, and late claims do not count here.`,
  "numbers-missed-the-prize": (it: { call: number }): string =>
    `The last of them came on call ${it.call}, after the prize was won.`,
  offer: (it: { move: string }): string => OFFERS[it.move],
  "ask-move": (it: { move: string }): string => QUESTIONS[it.move]?.[0] ?? "This changes who gets what. Go ahead?",
  "yes-move": (it: { move: string }): string => QUESTIONS[it.move]?.[1] ?? "Go ahead",
  "share-changes": (it: {
    pattern: string;
    number: number;
    name: string;
    card: string | null;
    was: Share;
    is: Share;
  }): string => {
    const who = it.name && it.card ? `${it.name} (${it.card})` : it.name || it.card || `Win ${it.number}`;
    return printable(`${it.pattern}: ${who} goes from ${share(it.was)} to ${share(it.is)}.`);
  },
  "changed-after-word": (it: { game: number; what: "plan" | "cards" | "latecomers"; calls: number }): string =>
    it.what === "latecomers"
      ? `Game ${it.game}: latecomers were let in after the seats had closed, with ${countOf(it.calls, "call")} made, when the host could know the order of the balls.`
      : `Game ${it.game}: the ${it.what === "plan" ? "patterns or prizes" : "cards in play"} were changed after the lucky word` +
        `${it.calls === 0 ? "" : ` and ${countOf(it.calls, "call")}`}, when the host could know the order of the balls.`,

  "note-withdrawn": "Withdrawn",
  "note-lapsed": "Lapsed after an undo or a correction; check the card again",
  "note-by-hand": "Awarded by hand",
  "note-no-share": "Completed after the prize was won",
  "note-no-winner": "No winner",
  "note-not-finished": "Not finished",
  tie: (it: { players: number; shares: string[] }): string =>
    countOf(it.players, "player") + (it.shares.length === 0 ? "" : `, ${listInWords(it.shares, "or")} each`),
  "winner-owed": (it: { game: number; pattern: string; name: string; noun: string; card: string }): string =>
    `Game ${it.game}, ${it.pattern}: ${[it.name, it.card && `${it.noun} ${it.card}`].filter(Boolean).join(", ") || "the winner"}`,
};
