import type { Fact } from "../words/index.ts";
import { EMPTY_RAFFLE } from "./draft.ts";
import { describeTicket } from "./drum.ts";
import { formatRun } from "./entries.ts";
import type { RaffleView, SavedRaffle } from "./raffle.ts";
import type { KeptRaffle } from "./raffle-host.ts";

/** The latest ticket as it is shown and spoken; `null` before the first. */
export function announcement({ latest, prizes }: RaffleView): Fact | null {
  if (!latest) return null;
  const { prize } = prizes[latest.prize - 1];
  return { code: "raffle-winner", prize, ticket: describeTicket(latest.ticket), isRedraw: latest.isRedraw };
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
  const { title, entries, prizes, once } = settings;
  const hasNames = entries.some(({ name }) => name !== "");
  const rows = entries.map((entry) => `"${entry.name.replaceAll('"', '""')}"\t${formatRun(entry)}`);
  const typed = hasNames
    ? ({ source: "names", names: ["Name\tTicket numbers", ...rows].join("\n") } as const)
    : { tickets: entries.map(formatRun).join("\n") };
  return {
    draft: { ...EMPTY_RAFFLE, title, ...typed, prizes: prizes.join("\n"), once, seed: typedSeed ? seed : "" },
    sealed: { settings, typedSeed, seed, seal, word, moves, startedAt },
  };
}
