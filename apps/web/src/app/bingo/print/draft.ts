import { freshSetCode, parseSetCode } from "@fairdraw/core/bingo/cards";
import { checkEveningSettings, type EveningSettings } from "@fairdraw/core/bingo/evening";
import { variantOf } from "@fairdraw/core/bingo/variants";
import {
  type CardRun,
  checkOrder,
  type Look,
  type Paper,
  type PerPage,
  type PrintOrder,
  parseRun,
  runInPlay,
  usualPerPage,
} from "@fairdraw/print";

/** The form as it stands. Typed fields may hold anything. */
export interface Draft extends EveningSettings {
  set: string;
  from: string;
  count: string;
  paper: Paper;
  /** `null` until the host chooses, so that it follows the balls and the look. */
  perPage: PerPage | null;
  look: Look;
  hostPage: boolean;
}

/** Where Letter is the usual paper. */
const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|CR|GT|PA|PR|VE)\b/i;

/** The form for an evening, or for none. One that has no set is given a new one. */
export function draftFor(evening: EveningSettings = checkEveningSettings({})): Draft {
  const { from, count } = runInPlay(evening) ?? { from: 1, count: evening.bookPages === null ? 60 : 30 };
  return {
    ...evening,
    set: evening.set ?? freshSetCode(),
    from: String(from),
    count: String(count),
    paper: LETTER_REGIONS.test(navigator.language) ? "letter" : "a4",
    perPage: null,
    look: "colour",
    hostPage: false,
  };
}

/** How many go on a page. */
export function perPageOf({ perPage, balls, look }: Draft): PerPage {
  return perPage ?? usualPerPage(variantOf({ balls }), look);
}

/**
 * The evening and the run of its cards that the form asks for.
 * @throws `InputError`, with the field that is wrong.
 */
export function readDraft(draft: Draft): CardRun & Pick<PrintOrder, "evening"> {
  const evening = { ...checkEveningSettings(draft), set: parseSetCode(draft.set) };
  return { evening, ...parseRun(evening, draft.from, draft.count) };
}

/**
 * The PDF that the form asks for.
 * @throws `InputError`, with the field that is wrong.
 */
export function orderOf(draft: Draft, site?: string): PrintOrder {
  const { paper, look, hostPage } = draft;
  return checkOrder({ ...readDraft(draft), paper, look, hostPage, perPage: perPageOf(draft), site });
}

/** Whether cards of one evening can be checked in another. */
export function hasSameCards(one: EveningSettings, other: EveningSettings): boolean {
  return one.set === other.set && one.balls === other.balls && one.bookPages === other.bookPages;
}
