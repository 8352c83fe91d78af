import { attempt, InputError, pageOn, parseWholeNumber } from "../../base/index.ts";
import { parseBallCount } from "../cards/index.ts";
import { BOOK_PAGES } from "../evening/index.ts";
import { checkPlayerCards, type PlayerCards } from "./player-cards.ts";

const LINK_VERSION = 1;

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
  const { title, balls, set, cards, bookPages } = checkPlayerCards(player);
  const fields = {
    set,
    balls: String(balls),
    ...(bookPages === null ? { cards } : { books: cards, pages: String(bookPages) }),
    ...(title !== "" && { title: shortened(title) }),
    // Last, so that a link which was cut short anywhere lacks it.
    v: String(LINK_VERSION),
  };
  return `${pageOn(site, CARD_PAGE)}#${new URLSearchParams(fields)}`;
}

function readFields(fields: URLSearchParams): PlayerCards {
  const text = (name: string): string => fields.get(name) ?? "";
  const hasBooks = fields.has("books") || fields.has("pages");
  const isWhole = text("v") === String(LINK_VERSION) && new Set(fields.keys()).size === [...fields.keys()].length;
  if (!isWhole || hasBooks === fields.has("cards")) throw new InputError("It is not whole.");
  return checkPlayerCards({
    title: text("title"),
    balls: parseBallCount(text("balls")),
    set: text("set"),
    cards: text(hasBooks ? "books" : "cards"),
    bookPages: hasBooks ? parseWholeNumber(text("pages"), BOOK_PAGES) : null,
  });
}

/**
 * Reads a player's cards from their link, or from just the part after the `#`.
 * @throws {@link InputError} if the link is cut off, damaged or from a newer Fairdraw.
 */
export function parseCardLink(link: string): PlayerCards {
  // Mail programs wrap long links, and a sentence may end after one.
  const fragment = link.slice(link.indexOf("#") + 1).replace(/\s/g, "");
  const fields = new URLSearchParams(fragment.replace(/(&v=\d+)(?:[.,!?)>]|%20|%3E)+$/i, "$1"));
  if (Number(fields.get("v")) > LINK_VERSION) {
    throw new InputError("This link was made by a newer Fairdraw. Open it on the site that it came from.", "link");
  }
  const player = attempt(() => readFields(fields));
  if (player.ok) return player.value;
  throw new InputError("This link is cut off or damaged. Ask your host for it again, or scan the code.", "link");
}
