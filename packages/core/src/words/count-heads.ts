import { amountDigits, showAmount } from "./amounts.ts";
import { countOf, formatChance, formatCount } from "./phrases.ts";

type Piece = { kind: string; name: string; cents: number; heads: boolean };
type Bank = { contents: { capacity: number; pieces: Piece[]; cents: number } };
type Emptied = { heads: number; tossed: number; headsCents: number };
type Side = "user" | "computer";
type Teams = Record<Side, string>;
/** Without teams, the user plays against the computer. */
type Score = { userHeads: number; computerHeads: number; teams?: Teams };
type Result = Score & { winner: Side | "tie" };

/** The heads of two named teams. */
export type TeamScore = Required<Score>;

/** What a screen calls each side. */
export const PLAYER_NAMES = { user: "You", computer: "Computer" };

/** A piece as it lies, such as `NICKEL landed TAILS`. */
export function describePiece({ name, heads }: Piece): string {
  return `${name} landed ${heads ? "HEADS" : "TAILS"}`;
}

/** Such as `nickel` or `$20 bill`. */
export function pieceName({ kind, name, cents }: Piece): string {
  return kind === "coin" ? name.toLowerCase() : `$${cents / 100} bill`;
}

function contentLines({ contents: { capacity, pieces, cents } }: Bank): string[] {
  return [
    `The piggy bank can hold ${capacity} coins/bills;`,
    `There are ${pieces.length} coins/bills in the piggy bank:[${pieces.map(describePiece).join(", ")}]`,
    `The total of $${amountDigits(cents)}`,
  ];
}

/** Such as `5 for Owls, 6 for Team 2.` No verb or figure follows a name, which may be plural or end in a digit. */
export function teamScore({ teams, userHeads, computerHeads }: TeamScore): string {
  return `${formatCount(userHeads)} for ${teams.user}, ${formatCount(computerHeads)} for ${teams.computer}.`;
}

function verdict({ winner, teams }: Result): string {
  if (teams && winner !== "tie") return `A win for ${teams[winner]}!`;
  return { user: "You win!", computer: "The computer wins.", tie: "It's a tie!" }[winner];
}

function score({ userHeads, computerHeads, teams }: Score): string {
  if (teams) return `The score is ${teamScore({ userHeads, computerHeads, teams })}`;
  return `You have ${countOf(userHeads, "head")}, and the computer has ${formatCount(computerHeads)}.`;
}

/** The lines of the plain game for each type of event. Blank ones set blocks apart. */
export const TRANSCRIPT = {
  turn: (it: { round: number; player: string }): string[] => [
    `******* Round #${it.round} --> ${it.player.toUpperCase()}'S TURN *******`,
  ],
  filling: (it: { count: number }): string[] => [`>> Adding ${it.count} monies to your piggy bank <<`],
  added: (it: { piece: Piece }): string[] => [`Added $${amountDigits(it.piece.cents)} to the piggy bank`],
  filled: (it: Bank): string[] => ["", ">> The content of your piggy bank <<", ...contentLines(it)],
  "topping-up": (): string[] => ["", "--> Adding one more coin and one more bill:"],
  full: (): string[] => ["No more room in the piggy bank! - additional monies will not be added to your piggy bank."],
  shaken: (it: Bank): string[] => ["", ">> Shaking your piggy bank <<", ...contentLines(it)],
  emptying: (): string[] => ["", ">> Emptying your piggy bank <<"],
  tossed: (it: { piece: Piece }): string[] => [describePiece(it.piece)],
  emptied: (it: Emptied): string[] => [
    `${it.heads} out of ${it.tossed} coins/bills landed "HEADS"`,
    `The total value of "HEADS" is: $${amountDigits(it.headsCents)}`,
    "",
  ],
  "game-over": ({ result }: { result: Result }): string[] => [
    "***GAME OVER***",
    `computerHeadsCount = ${result.computerHeads}`,
    `userHeadsCount = ${result.userHeads}`,
    { user: "User wins!!!", computer: "Computer wins!!!", tie: "It's a tie!!!" }[result.winner],
  ],
};

/** Count Heads. */
export const COUNT_HEADS = {
  "heads-too-long": (it: { limit: number; capacity: number; rounds: number }): string =>
    `Capacity times rounds can be at most ${formatCount(it.limit)}. ` +
    `With a capacity of ${formatCount(it.capacity)}, play up to ${it.rounds} rounds.`,
  "heads-odd-rounds": (it: { first: number }): string =>
    `With an odd number of rounds, whoever goes first has an extra turn and wins ${formatChance(it.first, 0)} of games.`,
  "heads-even-game": (it: { tosses: number; first: number; tie: number }): string =>
    `A round tosses ${countOf(it.tosses, "piece")}. ` +
    `Each side wins ${formatChance(it.first)} of games, and ${formatChance(it.tie)} are ties.`,

  "bank-contents": (it: Bank): string => contentLines(it).join("\n"),
  "heads-turn": ({ round, player, teams }: { round: number; player: Side; teams?: Teams }): string => {
    if (teams) return round === 1 ? `First to play: ${teams[player]}.` : `Over to ${teams[player]}.`;
    if (round === 1) return player === "user" ? "You go first." : "The computer goes first.";
    return `It is ${player === "user" ? "your" : "the computer's"} turn.`;
  },
  "heads-added": (it: { piece: Piece; held: number }): string =>
    `In goes a ${pieceName(it.piece)}. The bank holds ${countOf(it.held, "piece")}.`,
  "heads-full": (it: { held: number }): string => `No more room: the bank is full, with ${countOf(it.held, "piece")}.`,
  "heads-shaken": "The bank is well shaken.",
  "heads-tossed": ({ piece }: { piece: Piece }): string =>
    `A ${pieceName(piece)} lands ${piece.heads ? "heads" : "tails"}.`,
  "heads-round-over": (it: Emptied & Score): string =>
    `${formatCount(it.heads)} of ${formatCount(it.tossed)} landed heads, worth ${showAmount(it.headsCents)}. ${score(it)}`,
  "heads-winner": (it: Result): string => verdict(it),
  "heads-game-over": (it: Result): string => `${verdict(it)} ${score(it)}`,
};
