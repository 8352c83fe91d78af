import { checkCall, checkText, checkWholeNumber, InputError, LIMITS, sum } from "../base/index.ts";
import { type Language, parseLanguage } from "../languages/index.ts";
import { freshSeed, parseSeed, parseWord } from "../random/index.ts";
import type { Fact } from "../words/index.ts";
import type { TicketData } from "./drum.ts";
import {
  checkAtMost,
  checkEntries,
  checkLabel,
  countEntries,
  type EntryChoice,
  type EntryCounts,
  mostWinners,
  type RaffleEntry,
} from "./entries.ts";
import { checkEnoughFor, raffleSeal, seededDrum, winningTickets } from "./sealed-draw.ts";

/** Everything that is chosen before a raffle. The seal covers all but the title and the language. */
export interface RaffleSettings {
  title: string;
  /** What the room reads and hears. Present unless it is English. */
  language?: Language;
  entries: readonly RaffleEntry[];
  /** As they are announced, in the order of drawing. */
  prizes: readonly string[];
  /** Whether a person may win only once. */
  once: boolean;
}

/** Settings of which the title, the language and `once` may be left out. */
export interface RaffleChoices {
  title?: string;
  language?: Language;
  entries: readonly EntryChoice[];
  prizes: readonly string[];
  once?: boolean;
}

/** Something that the host does in a raffle. */
export type RaffleMove =
  /** Sets the lucky word: once, and before any ticket. */
  | { type: "word"; word: string }
  /** Draws a ticket for the next prize. */
  | { type: "draw" }
  /** A winner is absent, so the next ticket takes the prize: the latest, unless another is named, from 1. */
  | { type: "redraw"; prize?: number }
  /** Closes the raffle and reveals its seed. */
  | { type: "end" };

/** A move as the log keeps it, with the ticket that came. */
export type LoggedRaffleMove =
  Extract<RaffleMove, { type: "word" | "end" }> | { type: "draw" | "redraw"; prize: number; ticket: TicketData };

/** A prize, and what has been drawn for it. */
export interface RafflePrize {
  prize: string;
  winner: TicketData | null;
  /** The tickets before the winner's, whose holders were absent. */
  absent: TicketData[];
}

/** A raffle as the room may see it: no list of entrants, no coming ticket and, until it is over, no seed. */
export interface RaffleView extends EntryCounts {
  title: string;
  /** Present unless it is English. */
  language?: Language;
  once: boolean;
  seal: string;
  /** Whether the seal proves anything. It does not if the host typed the seed. */
  sealed: boolean;
  word: string;
  seed: string | null;
  prizes: RafflePrize[];
  /** The latest ticket, with its prize's number from 1, and how many have come in all. */
  latest: { prize: number; ticket: TicketData; isRedraw: boolean; draws: number } | null;
  over: boolean;
  can: Record<RaffleMove["type"], boolean>;
}

/** All that a raffle can be resumed from. Until it is over, it is not for the room's eyes. */
export interface SavedRaffle {
  settings: RaffleSettings;
  typedSeed: boolean;
  seed: string;
  seal: string;
  word: string;
  moves: LoggedRaffleMove[];
  /** When it was sealed, in ISO 8601, if that is known. */
  startedAt?: string;
}

/** Where a raffle's seed comes from. Without one it is fresh, and the seal means something. */
export interface RaffleOptions {
  /** A typed seed, for a replay or a lesson. */
  seed?: string;
  /** @internal The fresh seed that a saved raffle had. */
  savedSeed?: string;
  /** @internal */
  startedAt?: string;
}

/** With the longest names, this many still fit a saved game. */
const MOST_REDRAWS = 1_000;

/** @throws {@link InputError}, with the setting's name as its field. */
export function checkRaffleSettings(choices: RaffleChoices): RaffleSettings {
  const { title = "", entries, prizes, once = false } = choices;
  const language = parseLanguage(choices.language ?? "en");
  if (typeof once !== "boolean") throw new InputError({ code: "not-a-switch", name: "once" }, "once");
  const checked = checkEntries(entries, LIMITS.savedEntryLines);
  const characters = sum(checked.map(({ name, colour }) => name.length + colour.length));
  checkAtMost(characters, LIMITS.savedNamesLength, "characters in its names", "entries");
  if (!Array.isArray(prizes) || prizes.length === 0) throw new InputError({ code: "no-raffle-prizes" }, "prizes");
  checkAtMost(prizes.length, LIMITS.rafflePrizes, "prizes", "prizes");
  const announced = prizes.map((prize) => checkLabel(prize, "A prize", "prizes"));
  if (announced.includes("")) throw new InputError({ code: "empty-raffle-prize" }, "prizes");
  checkEnoughFor(prizes.length, countEntries(checked), once, "prizes");
  return Object.freeze({
    title: checkText(title, "A title", "title").trim(),
    ...(language !== "en" && { language }),
    entries: Object.freeze(checked.map((entry) => Object.freeze(entry))),
    prizes: Object.freeze(announced),
    once,
  });
}

/**
 * A sealed raffle, drawn prize by prize. A refused move throws a `RangeError` and changes nothing.
 * @example
 * const raffle = new Raffle({ entries: parseTickets("Blue 1-250"), prizes: ["Hamper"] });
 * console.log(raffle.view().seal);
 * raffle.play({ type: "word", word: "owl" });
 * console.log(raffle.play({ type: "draw" }));
 */
export class Raffle {
  readonly #start: Omit<SavedRaffle, "word" | "moves">;
  readonly #counts: EntryCounts;
  readonly #log: LoggedRaffleMove[] = [];
  /** For each prize that has been drawn, its tickets in turn. */
  readonly #drawn: TicketData[][] = [];
  #coming: Generator<TicketData, void> | undefined;
  #latest: RaffleView["latest"] = null;
  #word = "";
  #over = false;

  constructor(choices: RaffleChoices, options: RaffleOptions = {}) {
    checkCall("new Raffle", choices, options);
    const { seed: typed, savedSeed, startedAt } = options;
    const [settings, seed] = [checkRaffleSettings(choices), parseSeed(typed ?? savedSeed ?? freshSeed())];
    const seal = raffleSeal(seed, settings);
    this.#start = { settings, typedSeed: typed !== undefined, seed, seal, ...(startedAt && { startedAt }) };
    this.#counts = countEntries(settings.entries);
  }

  /** Makes a move, and returns it as it was logged. */
  play(move: RaffleMove): LoggedRaffleMove {
    checkCall("raffle.play", move);
    const reason = this.#whyClosed(move.type);
    if (reason) throw new InputError(reason);
    const logged = this.#apply(move);
    this.#log.push(logged);
    return structuredClone(logged);
  }

  /** What a screen may show, as a fresh copy. */
  view(): RaffleView {
    const { settings, seal, seed, typedSeed } = this.#start;
    const isOpen = (type: RaffleMove["type"]): boolean => !this.#whyClosed(type);
    return structuredClone({
      title: settings.title,
      ...(settings.language && { language: settings.language }),
      ...this.#counts,
      once: settings.once,
      seal,
      sealed: !typedSeed,
      word: this.#word,
      seed: this.#over ? seed : null,
      prizes: settings.prizes.map((prize, place) => {
        const tickets = this.#drawn[place] ?? [];
        return { prize, winner: tickets.at(-1) ?? null, absent: tickets.slice(0, -1) };
      }),
      latest: this.#latest,
      over: this.#over,
      can: { word: isOpen("word"), draw: isOpen("draw"), redraw: isOpen("redraw"), end: isOpen("end") },
    });
  }

  /** @internal Everything needed to resume, with the seed. */
  save(): SavedRaffle {
    return { ...this.#start, word: this.#word, moves: structuredClone(this.#log) };
  }

  #whyClosed(type: RaffleMove["type"]): Fact | false {
    const { prizes, once } = this.#start.settings;
    const draws = this.#latest?.draws ?? 0;
    const isEmpty: Fact | false = draws === mostWinners(this.#counts, once) && { code: "drum-empty", once };
    if (this.#over) return { code: "raffle-over" };
    switch (type) {
      case "word":
        return (draws > 0 && { code: "raffle-word-too-late" }) || (this.#word !== "" && { code: "raffle-has-word" });
      case "draw":
        return this.#drawn.length === prizes.length ? { code: "all-prizes-drawn" } : isEmpty;
      case "redraw":
        if (draws - this.#drawn.length === MOST_REDRAWS) return { code: "too-many-redraws", limit: MOST_REDRAWS };
        return draws === 0 ? { code: "nothing-to-redraw" } : isEmpty;
      default:
        return type !== "end" && { code: "no-such-move" };
    }
  }

  #apply(move: RaffleMove): LoggedRaffleMove {
    if (move.type === "end") {
      this.#over = true;
      return { type: "end" };
    }
    if (move.type === "word") {
      const word = parseWord(move.word);
      if (word === "") throw new InputError({ code: "raffle-empty-word" }, "word");
      this.#word = word;
      return { type: "word", word };
    }
    const rule = { name: "The prize to draw again", min: 1, max: this.#drawn.length, field: "prize" };
    const isRedraw = move.type === "redraw";
    const prize = isRedraw ? checkWholeNumber(move.prize ?? this.#latest?.prize ?? 0, rule) : this.#drawn.push([]);
    const { settings, seed } = this.#start;
    this.#coming ??= winningTickets(seededDrum(settings.entries, seed, this.#word), settings.once);
    const ticket = this.#coming.next().value as TicketData;
    this.#drawn[prize - 1].push(ticket);
    this.#latest = { prize, ticket, isRedraw, draws: (this.#latest?.draws ?? 0) + 1 };
    return { type: move.type, prize, ticket };
  }
}
