import { InputError, parseSiteAddress, tidy } from "@fairdraw/core/base";
import type { CardRange } from "@fairdraw/core/bingo/cards";
import {
  type CardRun,
  cardsOfRun,
  checkEveningSettings,
  type EveningChoices,
  type EveningSettings,
} from "@fairdraw/core/bingo/evening";
import { type Variant, variantOf } from "@fairdraw/core/bingo/variants";
import { countOf } from "@fairdraw/core/words";

/** The sizes of paper. */
export const PAPERS = ["a4", "letter"] as const;
/** How many cards a page can have. */
export const PER_PAGE = [1, 2, 4, 6] as const;
/** How the cards can look. */
export const LOOKS = ["colour", "ink-saving", "high-contrast"] as const;

/** One of {@link PAPERS}. */
export type Paper = (typeof PAPERS)[number];
/** One of {@link PER_PAGE}. */
export type PerPage = (typeof PER_PAGE)[number];
/** One of {@link LOOKS}. */
export type Look = (typeof LOOKS)[number];

const MOST_CARDS_IN_A_PDF = 20_000;

/** What anything is printed on and with, as it was typed or chosen. */
export interface StationeryChoices {
  paper?: string;
  look?: string;
}

/** What anything is printed on and with. */
export interface Stationery {
  paper: Paper;
  look: Look;
}

/** What someone asks to have printed, as it was typed or chosen. */
export interface PrintChoices extends Partial<CardRun>, StationeryChoices {
  /** With `bookPages`, the run counts books. */
  evening: EveningChoices;
  perPage?: string | number;
  hostPage?: boolean;
  /** The address of a Fairdraw site. Without one, the host's page has no QR code. */
  site?: string;
}

/** Everything that decides a PDF, checked. */
export interface PrintOrder extends CardRun, Stationery {
  evening: EveningSettings & { set: string };
  cards: CardRange;
  perPage: PerPage;
  hostPage: boolean;
  site: string | null;
}

/** The look that an evening gets unless the host says. */
export function usualLook({ careHome }: Pick<EveningSettings, "careHome">): Look {
  return careHome ? "high-contrast" : "colour";
}

/** How many go on a page unless the host says: one in large print, or else four cards or a strip. */
export function usualPerPage({ cardsPerStrip }: Variant, look: Look): PerPage {
  if (look === "high-contrast") return 1;
  return cardsPerStrip > 4 ? 6 : 4;
}

function choose<Choice extends string | number>(
  typed: string | number,
  choices: readonly Choice[],
  name: string,
  field: string,
): Choice {
  const wanted = tidy(String(typed)).toLowerCase().replace(" ", "-").replace("color", "colour");
  const choice = choices.find((known) => String(known) === wanted);
  if (choice !== undefined) return choice;
  throw new InputError({ code: "no-such-print-choice", name, choices, typed: String(typed) }, field);
}

/**
 * Checks the paper and the look, and fills in what was left out.
 * @throws `InputError`, with the choice's name as its field.
 */
export function checkStationery(
  choices: StationeryChoices,
  evening: Pick<EveningSettings, "careHome"> = {},
): Stationery {
  const { paper = "a4", look = usualLook(evening) } = choices;
  return { paper: choose(paper, PAPERS, "The paper", "paper"), look: choose(look, LOOKS, "The look", "look") };
}

/**
 * Checks what was asked for, and fills in what was left out.
 * @throws `InputError`, with the choice's name as its field.
 */
export function checkOrder(choices: PrintChoices): PrintOrder {
  const { from = 1, count = 1, hostPage = false, site } = choices;
  const { set, ...evening } = checkEveningSettings(choices.evening);
  if (set === null) throw new InputError({ code: "printing-needs-a-set" }, "set");
  const cards = cardsOfRun(evening, { from, count });
  const total = cards[1] - cards[0] + 1;
  if (total > MOST_CARDS_IN_A_PDF) {
    throw new InputError({ code: "too-many-to-print", limit: MOST_CARDS_IN_A_PDF, total }, "count");
  }
  const { paper, look } = checkStationery(choices, evening);
  const usual = usualPerPage(variantOf(evening), look);
  return {
    evening: { ...evening, set },
    from,
    count,
    cards,
    paper,
    perPage: choose(choices.perPage ?? usual, PER_PAGE, "The cards on a page", "perPage"),
    look,
    hostPage,
    site: site === undefined ? null : parseSiteAddress(site),
  };
}

/** What a run holds, as in `200 cards` or `50 books of 6 pages`. */
export function describeOrder({ evening, count }: { evening: EveningSettings; count: number }): string {
  if (evening.bookPages === null) return countOf(count, variantOf(evening).noun);
  return `${countOf(count, "book")} of ${countOf(evening.bookPages, "page")}`;
}
