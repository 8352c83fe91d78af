import { checkText, checkWholeNumber, InputError, tidy, type WholeNumberRule } from "../../base/index.ts";
import { formatCount, printable } from "../../words/index.ts";
import { CARD_NUMBER, formatCardRanges } from "../cards/index.ts";
import { cardLink } from "./card-link.ts";
import { checkPlayerCards, describePlayerCards, mostInLink, type PlayerCards, unitOf } from "./player-cards.ts";

/** How cards or books are handed out: in order, the same number to each player. */
export interface HandOutPlan extends Omit<PlayerCards, "cards"> {
  /** The number of the first card or book. */
  from: number;
  each: number;
}

/** What one player is given. */
export interface HandOut {
  /** Empty for a player whom the host did not name. It is never part of the link. */
  name: string;
  player: PlayerCards;
}

/** How many players can be served at once. */
export const PLAYER_COUNT: WholeNumberRule = { name: "The number of players", min: 1, max: 1_000, field: "players" };

/** The numbers that a plan's `from` and `each` can be. */
export function handOutRules(kind: Pick<PlayerCards, "balls" | "bookPages">): Record<"from" | "each", WholeNumberRule> {
  return {
    from: { ...CARD_NUMBER, name: `The first ${unitOf(kind)}'s number`, field: "from" },
    each: { name: `The number of ${unitOf(kind)}s for each player`, min: 1, max: mostInLink(kind), field: "each" },
  };
}

/**
 * Reads a list of names: one on each line or, if there is only one line, with commas or semicolons between them.
 * @throws {@link InputError} if a name is too long, or there are over 1,000.
 */
export function parseNames(text: string): string[] {
  const partsOf = (whole: string, separator: RegExp): string[] => whole.split(separator).map(tidy).filter(Boolean);
  const lines = partsOf(text, /[\r\n\u2028]/);
  const names = lines.length === 1 ? partsOf(lines[0], /[,;]/) : lines;
  if (names.length > PLAYER_COUNT.max) {
    const [most, found] = [PLAYER_COUNT.max, names.length].map(formatCount);
    throw new InputError(`A list can have ${most} names, not ${found}. Hand out in several rounds.`, "names");
  }
  return names.map((name) => checkText(name, "A name", "names"));
}

/**
 * Gives each name the next cards or books, so that no two players hold the same.
 * @throws {@link InputError} if a value is wrong, or the set runs out.
 */
export function handOut({ from, each, ...kind }: HandOutPlan, names: readonly string[]): HandOut[] {
  const rules = handOutRules(kind);
  checkWholeNumber(from, rules.from);
  checkWholeNumber(each, rules.each);
  return names.map((name, place) => {
    const first = from + place * each;
    return { name, player: checkPlayerCards({ ...kind, cards: formatCardRanges([[first, first + each - 1]]) }) };
  });
}

/** One message for a group chat or a mail, with each player's name and link. */
export function handOutMessage(site: string, handOuts: readonly HandOut[]): string {
  const title = printable(handOuts[0]?.player.title || "Bingo");
  const entries = handOuts.map(
    ({ name, player }) => `${printable(name)} (${describePlayerCards(player)})\n${cardLink(site, player)}`,
  );
  return [`${title}: open the link under your name, and tap a number to mark it.`, ...entries].join("\n\n");
}
