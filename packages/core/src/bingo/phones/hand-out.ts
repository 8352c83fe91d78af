import { checkText, InputError, range, tidy } from "../../base/index.ts";
import { type Fact, printable, say, type Tell } from "../../words/index.ts";
import { formatCardRanges } from "../cards/index.ts";
import { type HandOut, PLAYER_COUNT, rangeOf, type Stock, unitOf } from "../evening/index.ts";
import { cardLink } from "./card-link.ts";
import { describePlayerCards, type PlayerCards } from "./player-cards.ts";

/** What the cards of all the phones of an evening have in common. */
export type PhoneStock = Omit<PlayerCards, "cards">;

/**
 * Reads a list of names: one on each line. A comma is part of a name, as in `Hall, east door`.
 * @throws {@link InputError} if a name is too long, or there are over 1,000.
 */
export function parseNames(text: string): string[] {
  const names = text
    .split(/[\r\n\u2028]/)
    .map(tidy)
    .filter(Boolean);
  const [limit, count] = [PLAYER_COUNT.max, names.length];
  if (count > limit) throw new InputError({ code: "too-many-names", limit, count }, "names");
  return names.map((name) => checkText(name, "A name", "names"));
}

/** As {@link parseNames}, where only one line can be typed: semicolons stand between the names. */
export function parseNamesInLine(line: string): string[] {
  return parseNames(line.replaceAll(";", "\n"));
}

/** The cards of each phone in a hand-out: one phone's, or a sheet of codes'. Paper has none, and a live room needs no links. */
export function phonesIn(stock: PhoneStock, handOut: HandOut): PlayerCards[] {
  const { title, balls, list, set, bookPages, language, careHome } = stock;
  if (handOut.to === "paper" || handOut.to === "room") return [];
  const count = handOut.to === "codes" ? handOut.each : handOut.count;
  return range(0, handOut.count / count - 1).map((place) => {
    const cards = formatCardRanges([rangeOf({ from: handOut.from + place * count, count })]);
    return { title, balls, ...(list && { list }), set, bookPages, cards, language, careHome };
  });
}

/** A hand-out as a line of the ledger, such as `cards 1 to 40 on paper`. */
export function handOutFact(stock: Stock, handOut: HandOut): Fact {
  const [first, last] = rangeOf(handOut);
  const name = handOut.to === "phone" ? handOut.name : "";
  return { code: "hand-out", unit: unitOf(stock), first, last, to: handOut.to, name };
}

/** The name, the cards and the link of each phone in some hand-outs. The name is never part of the link. */
export function phoneLinks(site: string, stock: PhoneStock, handOuts: readonly HandOut[], tell: Tell = say): string[] {
  return handOuts.flatMap((handOut) =>
    phonesIn(stock, handOut).map((player) => {
      const [name, cards] = [handOut.to === "phone" ? printable(handOut.name) : "", describePlayerCards(player, tell)];
      return `${name ? `${name} (${cards})` : cards}\n${cardLink(site, player)}`;
    }),
  );
}

/** One message for a group chat or a mail, with each player's name and link. */
export function handOutMessage(
  site: string,
  stock: PhoneStock,
  handOuts: readonly HandOut[],
  tell: Tell = say,
): string {
  const opening = tell({ code: "links-for-all", title: stock.title || "Bingo" });
  return [opening, ...phoneLinks(site, stock, handOuts, tell)].join("\n\n");
}
