import { attempt, InputError, LIMITS } from "../base/index.ts";
import { type Language, parseLanguage } from "../languages/index.ts";
import {
  amountOrNull,
  type CurrencyCode,
  checkShares,
  formatPrize,
  isUnpriced,
  type Prize,
  parsePrize,
  parseShare,
  priced,
  type Rounding,
  salesOf,
} from "../money/index.ts";
import type { Fact } from "../words/index.ts";
import { checkAtMost, checkEntries, countEntries, type EntryCounts, type RaffleEntry } from "./entries.ts";
import { notesOnNames } from "./notes.ts";
import { checkRaffleSettings, type RaffleSettings } from "./raffle.ts";
import { readNames } from "./read-names.ts";
import { parseTickets } from "./ticket-ranges.ts";

/** A raffle as it is being typed, mistakes and all. The source that is not chosen keeps its text. */
export interface RaffleDraft {
  title: string;
  /** English without it. A raffle of an evening has the evening's instead. */
  language?: Language;
  source: "tickets" | "names";
  tickets: string;
  unsold: string;
  names: string;
  /** Whether the names came from a file that says it is CSV. */
  isSpreadsheet: boolean;
  /** One a line, in the order of drawing. */
  prizes: string;
  once: boolean;
  /** Of one ticket. */
  price: string;
  /** What the tickets brought, where that is not their number times the price. */
  takings: string;
  /** Empty for a fresh, sealed seed. */
  seed: string;
}

/** A raffle with nothing typed. */
export const EMPTY_RAFFLE: RaffleDraft = {
  title: "",
  source: "tickets",
  tickets: "",
  unsold: "",
  names: "",
  isSpreadsheet: false,
  prizes: "",
  once: false,
  price: "",
  takings: "",
  seed: "",
};

/** How a raffle's amounts are read, rounded and written. */
export interface RaffleMoney {
  currency: CurrencyCode;
  rounding: Rounding;
  /** Whether its prizes go into accounts. If not, all but shares are announced just as they are typed. */
  hasAccounts: boolean;
  /** The room's, where that is not for the raffle to choose. */
  language?: Language;
}

/** What the entries of a draft come to. */
export interface EntriesReading extends EntryCounts {
  entries: RaffleEntry[];
  /** The lines that could not be read. */
  problems: Fact[];
  /** Repeated names, and whatever else may not be as it was meant. */
  notes: Fact[];
  /** Why there can be no draw on them; `null` if there can, or nothing is typed. */
  mistake: InputError | null;
}

/** What the tickets brought, in minor units. Each is `null` if it is not known. */
export interface TicketSales {
  price: number | null;
  takings: number | null;
}

/** What a draft comes to so far. */
export interface RaffleReading extends Omit<EntriesReading, "entries" | "mistake">, TicketSales {
  /** With the shares worked out. */
  prizes: Prize[];
  /** By the draft's field. One that is only empty has none. */
  mistakes: Partial<Record<keyof RaffleDraft, InputError>>;
  /** What would be sealed, or why nothing can be yet. */
  settings: RaffleSettings | InputError;
}

/** Reads the tickets or the names, whichever are chosen. */
export function readEntries(draft: RaffleDraft, mostLines: number = LIMITS.savedEntryLines): EntriesReading {
  const reading: EntriesReading = { ...countEntries([]), entries: [], problems: [], notes: [], mistake: null };
  const done = attempt(() => {
    const { entries, ...told } =
      draft.source === "names"
        ? readNames(draft.names, draft.isSpreadsheet, mostLines)
        : { entries: parseTickets(draft.tickets, draft.unsold), problems: [], notes: [] };
    Object.assign(reading, told);
    if (entries.length > 0) reading.entries = checkEntries(entries, mostLines);
    Object.assign(reading, countEntries(reading.entries), { notes: [...notesOnNames(reading.entries), ...told.notes] });
    if (told.problems.length > 0) throw new InputError(told.problems[0], "names");
  });
  return done.ok
    ? reading
    : { ...reading, mistake: done.error.field === "unsold" ? done.error : done.error.at(draft.source) };
}

/**
 * Reads the price and the takings.
 * @throws {@link InputError}, with `price` or `takings` as its field.
 */
function readTicketSales(draft: RaffleDraft, tickets: number, currency: CurrencyCode): TicketSales {
  const [price, typed] = (["price", "takings"] as const).map((field) => amountOrNull(draft[field], currency, field));
  return { price, takings: typed ?? (price === null ? null : salesOf(tickets, price, currency, "price")) };
}

function readPrizes(text: string, takings: number | null, { currency, rounding, hasAccounts }: RaffleMoney): Prize[] {
  const lines = text.split(/\r\n|[\r\n]/);
  const prizes = lines.flatMap((typed, place) => {
    const prize = attempt(() =>
      hasAccounts || typed.trim() === "" ? parsePrize(typed, currency) : (parseShare(typed) ?? { words: typed }),
    );
    if (prize.ok) return prize.value ? [priced(prize.value, takings ?? 0, rounding)] : [];
    throw new InputError({ code: "prize-line", line: place + 1, cause: prize.error.message }, "prizes");
  });
  checkAtMost(prizes.length, LIMITS.rafflePrizes, "prizes", "prizes");
  checkShares(prizes, "prizes");
  return prizes;
}

/** Works a draft out as far as it can be read, so that a screen can show what it holds as it is typed. */
export function readRaffle(
  draft: RaffleDraft,
  money: RaffleMoney,
  read: EntriesReading = readEntries(draft),
): RaffleReading {
  const { entries, mistake, ...counts } = read;
  const sales = attempt(() => readTicketSales(draft, counts.tickets, money.currency));
  const { price = null, takings = null } = sales.ok ? sales.value : {};
  const typed = attempt(() => readPrizes(draft.prizes, takings, money));
  const prizes = typed.ok ? typed.value : [];
  const errors = [mistake, ...[sales, typed].map((it) => (it.ok ? null : it.error))].filter((it) => it !== null);
  const settings = attempt(() => {
    if (errors.length > 0) throw errors[0];
    const language = parseLanguage(money.language ?? draft.language ?? "en");
    const announced = prizes.map((prize) => formatPrize(prize, money.currency, language));
    const checked = checkRaffleSettings({ ...draft, language, entries, prizes: announced });
    if (prizes.some(isUnpriced)) throw new InputError({ code: "share-needs-takings" }, "price");
    return checked;
  });
  const refusal = settings.ok
    ? null
    : settings.error.field === "entries"
      ? settings.error.at(draft.source)
      : settings.error;
  if (refusal && errors.length === 0 && entries.length > 0 && prizes.length > 0) errors.push(refusal);
  const mistakes = Object.fromEntries(errors.map((error) => [error.field, error]));
  return {
    ...counts,
    price,
    takings,
    prizes,
    mistakes,
    settings: settings.ok ? settings.value : (refusal as InputError),
  };
}
