import { countOf, listInWords } from "./phrases.ts";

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
  "all-called": "All called",
  "too-few": "Too few numbers",
};

function complete({ heading, card, call }: Complete): string {
  return `${heading} ${card} was complete on call ${call}`;
}

function unlisted({ inPlay }: { inPlay: boolean }): string {
  return inPlay ? "" : " It is not listed as in play.";
}

/** The verdicts on claims, and the notes on wins. */
export const CLAIMS = {
  headline: (it: { outcome: keyof typeof HEADLINES }): string => HEADLINES[it.outcome],
  "card-wins": (it: Complete & { inPlay: boolean }): string =>
    `${it.heading} ${it.card} wins: it was complete on call ${it.call}.${unlisted(it)}`,
  "card-lacks": (it: Named & { missing: string[]; inPlay: boolean }): string =>
    `${it.heading} ${it.card} does not win yet. It needs ${listInWords(it.missing)}.${unlisted(it)}`,
  "card-missed-the-prize": (it: Complete): string => `${complete(it)}, after the prize was won.`,
  "card-late": (it: Complete): string => `${complete(it)}, and late claims do not count here.`,
  "card-not-in-play": (it: Complete): string => `${complete(it)}, but it is not listed as in play.`,
  "card-already-won": (it: Named): string => `${it.heading} ${it.card} has already won this stage.`,
  "card-withdrawn": (it: { noun: string; card: string }): string =>
    `The win of ${it.noun} ${it.card} was withdrawn. To give it back, award it by hand.`,
  "card-on-wrong-page": (it: Named & { book: number; page: number }): string =>
    `${it.heading} ${it.card} is on page ${it.page} of book ${it.book}, which is not this game's page.`,
  "not-called": (it: { balls: string[] }): string =>
    `${listInWords(it.balls)} ${it.balls.length === 1 ? "was" : "were"} not called.`,
  "all-called": (it: { count: number; needed: number }): string =>
    it.count >= it.needed
      ? "Every number was called."
      : `Every number was called, but that is only ${countOf(it.count, "number")}: the pattern needs ${it.needed}.`,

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
