// What the site uses until it reads the ledger.
import { checkWholeNumber, type WholeNumberRule } from "../../base/index.ts";
import { printable } from "../../words/index.ts";
import { CARD_NUMBER, formatCardRanges } from "../cards/index.ts";
import { eachRule, unitOf } from "../evening/index.ts";
import { cardLink } from "./card-link.ts";
import { checkPlayerCards, describePlayerCards, type PlayerCards } from "./player-cards.ts";

/** How cards or books are handed out: in order, the same number to each player. */
export interface HandOutPlan extends Omit<PlayerCards, "cards"> {
  /** The number of the first card or book. */
  from: number;
  each: number;
}

/** What one player is given. */
export interface OldHandOut {
  /** Empty for a player whom the host did not name. It is never part of the link. */
  name: string;
  player: PlayerCards;
}

/** The numbers that a plan's `from` and `each` can be. */
export function handOutRules(kind: Pick<PlayerCards, "balls" | "bookPages">): Record<"from" | "each", WholeNumberRule> {
  return {
    from: { ...CARD_NUMBER, name: `The first ${unitOf(kind)}'s number`, field: "from" },
    each: { name: `The number of ${unitOf(kind)}s for each player`, min: 1, max: eachRule(kind).max, field: "each" },
  };
}

/**
 * Gives each name the next cards or books, so that no two players hold the same.
 * @throws {@link InputError} if a value is wrong, or the set runs out.
 */
export function handOut({ from, each, ...kind }: HandOutPlan, names: readonly string[]): OldHandOut[] {
  const rules = handOutRules(kind);
  checkWholeNumber(from, rules.from);
  checkWholeNumber(each, rules.each);
  return names.map((name, place) => {
    const first = from + place * each;
    return { name, player: checkPlayerCards({ ...kind, cards: formatCardRanges([[first, first + each - 1]]) }) };
  });
}

/** One message for a group chat or a mail, with each player's name and link. */
export function oldHandOutMessage(site: string, handOuts: readonly OldHandOut[]): string {
  const title = printable(handOuts[0]?.player.title || "Bingo");
  const entries = handOuts.map(
    ({ name, player }) => `${printable(name)} (${describePlayerCards(player)})\n${cardLink(site, player)}`,
  );
  return [`${title}: open the link under your name, and tap a number to mark it.`, ...entries].join("\n\n");
}
