import { countOf, formatChance, formatCount, listInWords, quote } from "./phrases.ts";

/** The names of the faces, from two (0) to ace (12). */
export const FACE_NAMES: readonly string[] = "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace".split(
  " ",
);
/** The names of the suits, from clubs (0) to spades (3). */
export const SUIT_NAMES: readonly string[] = ["Clubs", "Diamonds", "Hearts", "Spades"];

/** A poker hand: its category, and the faces of its five cards in the order in which they count. */
type Hand = { category: string; faces: number[] };
/** Where cards lie: in some typed text, in a field such as `hand2`, or else in a hand by itself. */
type Place = { field?: string; typed?: string };
/** The faces that parted two hands of one name, and their place among the five, from 0. */
type Decider = { faces: number[]; place: number };
type Holding = { seat: number; size: number };
type Pot = { amount: number; seats: number[]; winners: number[]; oddChips: number[]; verdict: string };
type Slip = { typed: string; nearest: string };
type Odds = { exact: boolean; deals: number; error?: number };

const SAID_WITH_A = ["straight-flush", "full-house", "flush", "straight", "pair"];

/** The full name of a card that is given by number, such as `King of Clubs`. */
export function cardName(card: number): string {
  return `${FACE_NAMES[card >> 2]} of ${SUIT_NAMES[card & 3]}`;
}

/** A chance as players say it: `1 in 2.4` or `1 in 4,165`. */
export function formatRarity(chance: number): string {
  const hands = 1 / chance;
  return `1 in ${hands < 10 ? hands.toFixed(1) : formatCount(Math.round(hands))}`;
}

/** A chance among some odds as a percentage. A sample shows fewer digits, and is never taken for a certainty. */
export function formatOddsChance(chance: number, { exact, deals }: Odds): string {
  return exact ? formatChance(chance, 2) : formatChance(Math.min(Math.max(chance, 1 / deals), 1 - 1 / deals), 1);
}

/** A count of deals, which with weights may have a fraction. */
export function formatDeals(deals: number): string {
  if (deals > 0 && deals < 0.01) return "<0.01";
  const [whole, fraction] = deals < 1e21 ? deals.toFixed(2).split(".") : [deals, "00"];
  return formatCount(BigInt(whole)) + `.${fraction}`.replace(/\.?0+$/, "");
}

/** A change of equity in whole percentage points, with its sign. */
export function formatChange(change: number): string {
  const points = Math.round(100 * change);
  return points === 0 ? "0" : `${points > 0 ? "+" : "−"}${Math.abs(points)}`;
}

function faceName(face: number): string {
  return FACE_NAMES[face].toLowerCase();
}

function handName({ category, faces }: Hand): string {
  const high = `${faceName(faces[0])} high`;
  const many = (place: number): string => `${faceName(faces[place])}s`.replace("sixs", "sixes");
  const names: Record<string, string> = {
    "straight-flush": high === "ace high" ? "Royal flush" : `Straight flush, ${high}`,
    "four-of-a-kind": `Four of a kind, ${many(0)}`,
    "full-house": `Full house, ${many(0)} full of ${many(3)}`,
    flush: `Flush, ${high}`,
    straight: `Straight, ${high}`,
    "three-of-a-kind": `Three of a kind, ${many(0)}`,
    "two-pair": `Two pair, ${many(0)} and ${many(2)}`,
    pair: `Pair of ${many(0)}`,
    "high-card": `${FACE_NAMES[faces[0]]} high`,
  };
  return names[category];
}

/** A flush has no kickers: all five of its cards make it. */
function decidedBy(category: string, { faces, place }: Decider): string {
  const [high, low] = faces.map(faceName);
  if (category !== "flush") return `The ${high} kicker beats the ${low}.`;
  return `Its ${["first", "second", "third", "fourth", "fifth"][place]} card, the ${high}, beats the ${low}.`;
}

function placeName({ field = "", typed }: Place): string {
  if (typed !== undefined) return quote(typed);
  return { "": "the hand", board: "the board", dead: "the dead cards" }[field] ?? field.replace("hand", "hand ");
}

/** Seats, which count from 0, as `Player 1` or `Players 1 and 3`. */
function players(seats: readonly number[]): string {
  return `Player${seats.length === 1 ? "" : "s"} ${listInWords(seats.map((seat) => seat + 1))}`;
}

function potName(place: number, pots: number): string {
  if (place === 0) return pots === 1 ? "The pot" : "Main pot";
  return pots === 2 ? "Side pot" : `Side pot ${place}`;
}

function splitOf({ amount, winners, oddChips }: Pot): string {
  if (winners.length === 1) return "";
  const each = ` Each gets ${formatCount(Math.floor(amount / winners.length))}`;
  if (oddChips.length === 0) return `${each}.`;
  return `${each}, and ${players(oddChips).toLowerCase()} ${oddChips.length === 1 ? "the odd chip" : "an odd chip each"}.`;
}

/** The deck and poker. */
export const POKER = {
  "not-a-playing-card": ({ typed, word }: { typed: string; word: string }): string =>
    `${quote(typed)}${typed === word ? "" : ` in ${quote(word)}`} is not a card. ` +
    "Write a face (2 to 10, J, Q, K or A) and a suit (c, d, h or s), as in As or 10h.",
  "not-card-objects": (it: Place): string =>
    `Give ${placeName(it)} as text like "As Ks", or as an array with one Card or one code like "As" in each place.`,
  "playing-card-twice": (it: Place & { card: number; short: string; also?: Place }): string =>
    `${it.short} (${cardName(it.card)}) is ${it.also ? `in both ${placeName(it.also)} and` : "twice in"} ` +
    `${placeName(it)}. A deck has only one, so change the other.`,
  "board-too-long": (it: { limit: number; found: number }): string =>
    `A board has at most ${it.limit} cards, not ${it.found}.`,
  "not-a-poker-hand": (it: { min: number; max: number; found: number }): string =>
    `A poker hand needs ${it.min} to ${it.max} cards, not ${it.found}.`,
  "wrong-hand-size": (it: { seat: number; found: number; board: number; min: number; max: number }): string =>
    `Hand ${it.seat + 1} has ${countOf(it.found, "card")}. ` +
    `With ${it.board === 0 ? "no board" : `${countOf(it.board, "card")} on the board`}, a hand needs ${it.min} to ${it.max}.`,
  "wrong-hole-cards": (it: { seat: number; found: number }): string =>
    `Hand ${it.seat + 1} has ${countOf(it.found, "card")}. A hold'em hand is two cards such as AsKs, a range such as QQ+, ` +
    `or "random".${it.found === 4 || it.found === 5 ? " For Omaha, choose that game." : ""}`,
  "wrong-omaha-cards": (it: { seat: number; found: number; wanted?: number }): string =>
    `Hand ${it.seat + 1} has ${countOf(it.found, "card")}. ` +
    (it.wanted && (it.found === 4 || it.found === 5)
      ? `Each hand at this table needs ${it.wanted}.`
      : "An Omaha hand has 4 or 5."),
  "omaha-needs-flop": (it: { found: number }): string =>
    `An Omaha hand plays three cards of the board, which has ${it.found}. Give at least the flop.`,
  "not-holdem-or-omaha": (it: { typed: string }): string => `${quote(it.typed)} is not a game. Use holdem or omaha.`,
  "too-many-players": (it: { holeSize: number }): string =>
    `One deck has ${it.holeSize} cards each and a board for at most ${Math.floor(47 / it.holeSize)} players.`,
  "not-hands-of-seven": "Give a Uint8Array with seven cards for each hand, and room for one rank each.",
  "not-a-hand-range": (it: Slip): string => `${quote(it.typed)} is not a hand or a range. Did you mean ${it.nearest}?`,
  "not-a-range-weight": (it: Slip): string =>
    `The weight in ${quote(it.typed)} is not a number from 0 to 1. Did you mean ${quote(it.nearest)}?`,
  "range-decimal-comma": ({ before, after }: { before: string; after: string }): string =>
    `The comma in ${quote(`${before},${after}`)} could be a decimal comma. For one number, write ` +
    `${quote(`${before}.${after}`)}. For two parts of a range, put a space after the comma.`,
  "range-in-omaha": (it: { typed: string }): string =>
    `${quote(it.typed)} is a range, and ranges are for hold'em. Give the hand's cards, or "random".`,
  "range-empty": (it: { seat: number }): string => `The range of hand ${it.seat + 1} has no hands in it. Widen it.`,
  "range-emptied": (it: { seat: number }): string =>
    `Nothing is left of the range of hand ${it.seat + 1}: all of it needs cards that are on the board, dead or in ` +
    "another hand. Widen it, or change those cards.",
  "ranges-clash": (it: { seats: number[] }): string =>
    `The ranges of ${players(it.seats).toLowerCase()} cannot be dealt together: they need the same cards. Widen one.`,
  "ranges-seldom-fit": "These ranges fit together too seldom to be simulated. Count them exactly, or widen one.",
  "everyone-folded": "Everyone has folded. Give the cards of at least one player.",
  "stakes-unmatched": (it: { stakes: number; hands: number }): string =>
    `There ${it.stakes === 1 ? "is" : "are"} ${countOf(it.stakes, "stake")} for ${countOf(it.hands, "hand")}. ` +
    "Give one for each player, those who folded too, as in 100,50,100.",
  "stakes-grouped": "A stake starts with a 0. Commas part the players' stakes, so write 1000 and not 1,000.",
  "too-many-dead": (it: { needed: number; left: number }): string =>
    `The deal needs ${countOf(it.needed, "more card")}, but the deck has only ${it.left} left. Name fewer dead cards.`,

  "hand-name": (it: Hand): string => handName(it),
  showdown: (it: Hand & { hands: number; winners: number[]; decider: Decider | null }): string => {
    const verb = it.hands === 1 ? "has" : it.winners.length === 1 ? "wins with" : "split the pot with";
    const hand = `${SAID_WITH_A.includes(it.category) ? "a " : ""}${handName(it).toLowerCase()}`;
    const reason = it.decider ? ` ${decidedBy(it.category, it.decider)}` : "";
    return `${players(it.winners)} ${verb} ${hand}.${reason}`;
  },
  "unequal-hands": ({ most, fewest }: { most: Holding; fewest: Holding }): string =>
    `The hands are unequal: player ${most.seat + 1} has ${most.size} cards, and player ${fewest.seat + 1} has ${fewest.size}.`,
  "rarity-means": (it: { chance: number; cards: number }): string =>
    `"${formatRarity(it.chance)}" is how often ${it.cards} random cards make that kind of hand.`,
  pot: (it: Pot & { place: number; pots: number }): string =>
    `${potName(it.place, it.pots)}: ${countOf(it.amount, "chip")}, for ${players(it.seats).toLowerCase()}. ` +
    it.verdict +
    splitOf(it),
  "pot-unopposed": (it: { seats: number[] }): string => `${players(it.seats)} takes it, as the others in it folded.`,
  "bet-returned": (it: { seat: number; amount: number }): string =>
    `${players([it.seat])} takes back ${countOf(it.amount, "chip")} that nobody called.`,
  "range-size": (it: { combinations: number; weight: number }): string =>
    countOf(it.combinations, "combination") +
    (it.weight === it.combinations ? "" : `, ${formatDeals(it.weight)} by weight`),
  "next-cards-method": ({ error }: { error: number }): string =>
    error === 0 ? "Exact for each card." : `Simulated, each good to ±${(100 * error).toFixed(1)} points.`,
  "showdown-awaits-cards": "Pick or type the cards.",
  "showdown-awaits-mending": "The winner will follow once the mistake is put right.",
  "odds-method": ({ exact, deals, error = 0 }: Odds): string => {
    if (exact) return deals === 1 ? "Exact: all the cards are out." : `Exact: all ${formatDeals(deals)} deals counted.`;
    return `Simulated: ${countOf(deals, "random deal")}, good to ±${(100 * error).toFixed(1)} points 19 times in 20.`;
  },
  "odds-leaders": (it: Odds & { seats: number[]; equity: number }): string =>
    `${players(it.seats)} can ${it.seats.length === 1 ? "expect" : `each expect${it.exact ? "" : " about"}`} ` +
    `${formatOddsChance(it.equity, it)} of the pot.`,
  outs: ({ standing, toLead, toTie }: { standing: string; toLead: unknown[]; toTie: unknown[] }): string => {
    if (standing === "ahead") return "Ahead now";
    const outs = toLead.length === 0 ? "no outs" : countOf(toLead.length, "out");
    return `${standing === "level" ? "Level" : "Behind"} now, ${outs}${toTie.length ? `, ${toTie.length} to tie` : ""}`;
  },

  "deck-new": "A new deck of 52 cards, mixed.",
  "deck-reset": "All 52 cards are back, in order.",
  "deck-mixed": (it: { left: number }): string => `Mixed ${countOf(it.left, "card")}.`,
  "deck-drawn": (it: { card: number }): string => `You drew the ${cardName(it.card)}.`,
  "deck-peeked": (it: { card: number }): string => `The next card is the ${cardName(it.card)}.`,
  "deck-covered": "The next card is face down again.",
  "deck-listed": "The cards that are left, top one first.",
  "deck-empty": "The deck is empty.",
  "deck-short": (it: { left: number; needed: number }): string =>
    `The deck is too short: ${countOf(it.left, "card")} left, ${it.needed} needed.`,
  "not-a-deck-move": (it: { typed: string }): string => `${quote(it.typed)} is not a move. Ask for the link again.`,
  "moves-outrun-deck": "It takes more cards than the deck has.",
  "not-a-poker-game": (it: { typed: string }): string => `${quote(it.typed)} is not a game. Ask for the link again.`,
};
