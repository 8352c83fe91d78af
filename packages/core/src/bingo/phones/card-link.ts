import * as z from "zod/mini";
import { pageOn, parseWholeNumber } from "../../base/index.ts";
import { audienceFields, audienceIn } from "../../languages/index.ts";
import { makeFragment, parseLink } from "../../links/index.ts";
import { BOOK_PAGES } from "../evening/index.ts";
import { parseVariant } from "../variants/index.ts";
import { packSquares, unpackSquares } from "./linked-squares.ts";
import { checkPlayerCards, type PlayerCards } from "./player-cards.ts";

/** Where the site shows a player's cards, from its top. */
const CARD_PAGE = "card/";

/** More would not fit a phone's heading, and would make a printed QR code too fine to scan. */
const LONGEST_TITLE = 80;

function shortened(title: string): string {
  const characters = [...title];
  return characters.length > LONGEST_TITLE ? `${characters.slice(0, LONGEST_TITLE - 1).join("")}…` : title;
}

/**
 * The link that opens a player's cards. All of it comes after the `#`, so no server sees it.
 * @param site The address of a Fairdraw site.
 * @throws {@link InputError} if a value is wrong, or there are no cards or too many.
 */
export function cardLink(site: string, player: PlayerCards): string {
  const checked = checkPlayerCards(player);
  const { title, balls, set, cards, bookPages } = checked;
  const list = packSquares(checked);
  const fields = {
    ...audienceFields(player),
    set,
    ...(list === null ? { balls } : { list }),
    ...(bookPages === null ? { cards } : { books: cards, pages: bookPages }),
    ...(title !== "" && { title: shortened(title) }),
  };
  return pageOn(site, CARD_PAGE) + makeFragment(fields);
}

const text = z.string();
const absent = z.optional(z.never());
const common = { set: text, balls: z.optional(text), list: z.optional(text), title: z.optional(text) };

const schema = z.pipe(
  z.union([
    z.object({ ...common, cards: text, books: absent, pages: absent }),
    z.object({ ...common, cards: absent, books: text, pages: text }),
  ]),
  z.transform(({ set, balls = "", list, title = "", cards, books, pages }) =>
    checkPlayerCards({
      title,
      ...(list === undefined ? parseVariant(balls).kind : unpackSquares(list)),
      set,
      cards: cards ?? books,
      bookPages: pages === undefined ? null : parseWholeNumber(pages, BOOK_PAGES),
    }),
  ),
);

/**
 * Reads a player's cards from their link, or from just the part after the `#`.
 * @throws {@link InputError} if the link is cut off, damaged or from a newer Fairdraw.
 */
export function parseCardLink(link: string): PlayerCards {
  return { ...parseLink(link, { holds: "cards", schema }), ...audienceIn(link) };
}
