import { attempt, checkText, parseWholeNumber, tidy } from "@fairdraw/core/base";
import { freshSetCode, parseBallCount, parseSetCode, TICKETS_PER_STRIP } from "@fairdraw/core/bingo/cards";
import {
  BOOK_PAGES,
  checkEveningSettings,
  type EveningSettings,
  PLAYER_COUNT,
  parseInPlay,
} from "@fairdraw/core/bingo/evening";
import { type HandOutPlan, handOut, handOutRules, type OldHandOut, parseNames } from "@fairdraw/core/bingo/phones";
import { eveningFragment, parseEveningLink } from "@fairdraw/core/records";

/** The page's fields as they are typed. */
export interface Choices {
  /** `one`, `names` or `sheet`. */
  way: string;
  title: string;
  set: string;
  balls: string;
  bookPages: string;
  from: string;
  each: string;
  names: string;
  players: string;
  /** The link of the evening that the page was opened for, if any. */
  evening: string;
}

/** What the choices come to. */
export interface Round {
  plan: HandOutPlan;
  handOuts: OldHandOut[];
}

/** What a first visit starts with. */
export function freshChoices(): Choices {
  const [set, from, each] = [freshSetCode(), "1", "1"];
  return { way: "one", title: "", set, balls: "75", bookPages: "", from, each, names: "", players: "12", evening: "" };
}

/** Reads choices that were kept as JSON; `null` if they are missing or damaged. */
export function parseChoices(text: string): Choices | null {
  try {
    const kept = JSON.parse(text);
    return Object.keys(freshChoices()).every((name) => typeof kept[name] === "string") ? kept : null;
  } catch {
    return null;
  }
}

/** What each player usually gets: a card or a book, or a whole strip of tickets. */
export function usualEach({ balls, bookPages }: Pick<Choices, "balls" | "bookPages">): string {
  return balls === "90" && tidy(bookPages) === "" ? String(TICKETS_PER_STRIP) : "1";
}

/** The choices for an evening. If its cards are those already being handed out, the count goes on where it was. */
export function withEvening(choices: Choices, settings: EveningSettings): Choices {
  const kind = {
    set: settings.set ?? choices.set,
    balls: String(settings.balls),
    bookPages: String(settings.bookPages ?? ""),
  };
  const isSame = Object.entries(kind).every(
    ([name, value]) => tidy(choices[name as keyof Choices]).toUpperCase() === value.toUpperCase(),
  );
  const firstInPlay = parseInPlay(settings.cards, settings)[0]?.[0] ?? 1;
  const start = isSame ? {} : { from: String(firstInPlay), each: usualEach(kind) };
  return { ...choices, ...kind, ...start, title: settings.title, evening: eveningFragment(settings) };
}

function namesFor({ way, names, players }: Choices): string[] {
  if (way === "names") return parseNames(names);
  return new Array<string>(way === "sheet" ? parseWholeNumber(players, PLAYER_COUNT) : 1).fill("");
}

/**
 * Hands out cards as chosen.
 * @throws `InputError`, with the field that is wrong.
 */
export function readRound(choices: Choices): Round {
  const kind = {
    title: checkText(choices.title, "A title", "title"),
    set: parseSetCode(choices.set),
    balls: parseBallCount(choices.balls),
    bookPages: tidy(choices.bookPages) === "" ? null : parseWholeNumber(choices.bookPages, BOOK_PAGES),
  };
  const rules = handOutRules(kind);
  const plan = {
    ...kind,
    from: parseWholeNumber(choices.from, rules.from),
    each: parseWholeNumber(choices.each, rules.each),
  };
  return { plan, handOuts: handOut(plan, namesFor(choices)) };
}

/** The evening in which these cards win: the one that the page was opened for, as far as it still fits. */
export function eveningFor({ evening }: Choices, { title, set, balls, bookPages }: HandOutPlan): EveningSettings {
  const opened = attempt(() => parseEveningLink(evening));
  const base = opened.ok && opened.value.balls === balls ? opened.value : null;
  const cards = base?.set === set && base.bookPages === bookPages ? base.cards : "";
  return checkEveningSettings({ ...base, title, set, balls, bookPages, cards });
}

/** Whether the caller would warn that some of these cards are not in play. */
export function isPastCardsInPlay(evening: EveningSettings, { plan, handOuts }: Round): boolean {
  const listed = parseInPlay(evening.cards, evening);
  const last = plan.from + plan.each * handOuts.length - 1;
  return listed.length > 0 && handOuts.length > 0 && !listed.some((run) => run[0] <= plan.from && last <= run[1]);
}
