import { type Fact, say, type Tell } from "../words/index.ts";
import { EMPTY_RAFFLE } from "./draft.ts";
import { ticketFact } from "./drum.ts";
import { formatRun } from "./entries.ts";
import type { RaffleView, SavedRaffle } from "./raffle.ts";
import type { KeptRaffle } from "./raffle-host.ts";

/** A raffle as the room is shown it, with what its evening adds. */
export interface ShownRaffle extends RaffleView {
  /** Which of the evening's raffles it is, and how many there are. */
  number?: number;
  count?: number;
  careHome?: boolean;
  /** Whether the seal, the word, the seed and the proof go unmentioned: in a care home, until the host asks. */
  hidesSeal?: boolean;
}

/** A raffle's own title, or else the room's word for it. */
export function raffleTitle(raffle: Pick<ShownRaffle, "title" | "number" | "count">, tell: Tell): string {
  const { title, number = 1, count = 1 } = raffle;
  return title.trim() || tell({ code: "raffle-title", number, count });
}

/** The latest ticket as it is shown and spoken; `null` before the first. */
export function announcement({ latest, prizes }: RaffleView, tell: Tell = say): Fact | null {
  if (!latest) return null;
  const { prize } = prizes[latest.prize - 1];
  return { code: "raffle-winner", prize, ticket: tell(ticketFact(latest.ticket)), isRedraw: latest.isRedraw };
}

/** What is in the drum, and who may win how often. */
export function describeDrum({ tickets, people, once }: Pick<RaffleView, "tickets" | "people" | "once">): Fact {
  return { code: "drum-holds", tickets, people, once };
}

/** What to say before a raffle's file is shared; `null` if it holds no names. */
export function sharingWarning({ settings }: SavedRaffle): Fact | null {
  return settings.entries.some(({ name }) => name !== "") ? { code: "file-holds-names" } : null;
}

/** A raffle from a record, with a draft that would seal the same again. */
export function keptOf({ settings, typedSeed, seed, seal, word, moves, startedAt }: SavedRaffle): KeptRaffle {
  const { title, language, entries, prizes, once } = settings;
  const hasNames = entries.some(({ name }) => name !== "");
  const rows = entries.map((entry) => `"${entry.name.replaceAll('"', '""')}"\t${formatRun(entry)}`);
  const typed = hasNames
    ? ({ source: "names", names: ["Name\tTicket numbers", ...rows].join("\n") } as const)
    : { tickets: entries.map(formatRun).join("\n") };
  const named = { title, ...(language && { language }) };
  return {
    draft: { ...EMPTY_RAFFLE, ...named, ...typed, prizes: prizes.join("\n"), once, seed: typedSeed ? seed : "" },
    sealed: { settings, typedSeed, seed, seal, word, moves, startedAt },
  };
}
