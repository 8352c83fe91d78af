import { InputError } from "@fairdraw/core/base";
import type { RaffleDraft, RaffleHost, RaffleView } from "@fairdraw/core/raffle";
import type { LineCommand } from "../../plain/line-commands.ts";
import { editStrictly } from "../text/edit.ts";
import { readEntriesFile, STANDARD_INPUT } from "../text/entries-file.ts";
import { prizesOf, readingLines, stateLines, termsLines } from "../text/wording.ts";

const ENTRIES_LISTED = 20;

/** A raffle as it stands, sealed or not. */
export function raffleLines(host: RaffleHost): string[] {
  const snapshot = host.snapshot();
  return snapshot.view
    ? [...readingLines(snapshot), ...stateLines(snapshot.view)]
    : termsLines(snapshot, ENTRIES_LISTED);
}

/** The lines that set up a raffle in an evening, where no flags can. */
export function setUpLines(host: RaffleHost): LineCommand[] {
  const edit = async (changes: Partial<RaffleDraft>): Promise<string> => {
    await editStrictly(host, changes);
    return "Noted.";
  };
  const enter = async (changes: Partial<RaffleDraft>): Promise<string[]> =>
    readingLines(await editStrictly(host, changes));
  const names = async (path: string): Promise<string[]> => {
    if (path === "" || path === STANDARD_INPUT) throw new InputError("Give a file, as in raffle names entrants.csv.");
    return enter(await readEntriesFile(path));
  };
  const seal = async (): Promise<string[]> => {
    const terms = termsLines(host.snapshot(), ENTRIES_LISTED);
    return [...terms, ...stateLines((await host.dispatch({ type: "seal" })).view as RaffleView)];
  };
  const setUp = async (): Promise<string> => {
    await host.dispatch({ type: "set-up" });
    return "The raffle is being set up again, and will get a new seal.";
  };
  return [
    { usage: "show", summary: "Show what was read, or the seal and the winners", run: () => raffleLines(host) },
    { usage: "title TEXT", summary: "Name it", run: (title) => edit({ title }) },
    {
      usage: "tickets RANGES",
      summary: "Enter numbered tickets",
      run: (tickets) => enter({ source: "tickets", tickets }),
    },
    { usage: "unsold [RANGES]", summary: "Strike tickets out of those", run: (unsold) => enter({ unsold }) },
    { usage: "names FILE", summary: "Enter names from a file instead", run: names },
    { usage: "once", summary: "Let a person win only once", run: () => enter({ once: true }) },
    { usage: "each", summary: "Let a person win with each ticket, as at first", run: () => enter({ once: false }) },
    {
      usage: "prizes PRIZES",
      summary: "Give the prizes in their order, with semicolons between them",
      run: (typed) => edit({ prizes: prizesOf(typed.replace(/;$/, "").split(";")) }),
    },
    { usage: "price [AMOUNT]", summary: "Give the price of a ticket", run: (price) => edit({ price }) },
    { usage: "takings [AMOUNT]", summary: "Correct what the tickets brought", run: (takings) => edit({ takings }) },
    { usage: "seed [TEXT]", summary: "Type a seed, for a replay", run: (seed) => edit({ seed }) },
    { usage: "seal", summary: "Fix the entries and the prizes, and show the seal", run: seal },
    { usage: "set-up", summary: "Break the seal, before any word or ticket", run: setUp },
  ];
}
