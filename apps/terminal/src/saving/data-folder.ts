import { mkdirSync, readdirSync, statSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { explainFileError } from "@fairdraw/cli";
import { clearLeftovers, HeldFile, isHeld } from "@fairdraw/cli/held-file";
import { attempt } from "@fairdraw/core/base";
import type { EveningView } from "@fairdraw/core/bingo/evening";
import envPaths from "env-paths";
import { readEvening } from "./read-record.ts";

/** Each is replayed to be looked at, so the list must not grow with the years. */
const FILES_LISTED = 10;
const FILES_LOOKED_AT = 200;
const NAMES_TRIED = 100;

/** An evening in the data folder. */
export interface RecentEvening {
  path: string;
  savedAt: Date;
  view: EveningView;
  isInSetUp: boolean;
  /** Whether it holds some play or planning that starting afresh would lose. */
  isUsed: boolean;
}

/** Where games are saved when no file is named. */
export function dataFolder(): string {
  // env-paths heeds this variable only on Linux.
  const chosen = process.env.XDG_DATA_HOME ?? "";
  return isAbsolute(chosen) ? join(chosen, "fairdraw") : envPaths("fairdraw", { suffix: "" }).data;
}

/** A time on the host's clock, as in `2026-12-25 19:30`. */
export function localTime(time: Date): string {
  const shifted = new Date(time.getTime() - 60_000 * time.getTimezoneOffset());
  return shifted.toISOString().slice(0, 16).replace("T", " ");
}

/** The day of a time in ISO 8601 on the host's clock, as in `2026-12-25`; the empty text if it is not known. */
export function localDay(time: string | undefined): string {
  return time ? localTime(new Date(time)).split(" ")[0] : "";
}

/**
 * A new file in the data folder, named after the time.
 * @throws {@link InputError} if the folder cannot be written.
 */
export function newDataFile(game: "bingo" | "raffle" = "bingo"): HeldFile {
  const folder = dataFolder();
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    clearLeftovers(folder);
  } catch (error) {
    throw explainFileError(error, "save in", folder);
  }
  const stem = join(folder, `${game}-${localTime(new Date()).replace(" ", "-").replace(":", "")}`);
  for (let copy = 1; copy < NAMES_TRIED; copy++) {
    const file = attempt(() => HeldFile.create(copy === 1 ? `${stem}.json` : `${stem}-${copy}.json`));
    if (file.ok) return file.value;
  }
  return HeldFile.create(`${stem}-${Date.now()}.json`);
}

/** The latest saved games in the data folder that nobody holds, newest first. */
export function newestFiles(): Pick<RecentEvening, "path" | "savedAt">[] {
  const folder = dataFolder();
  try {
    clearLeftovers(folder);
    return readdirSync(folder)
      .filter((name) => name.endsWith(".json"))
      .flatMap((name) => {
        const stats = statSync(join(folder, name), { throwIfNoEntry: false });
        return stats?.isFile() ? { path: join(folder, name), savedAt: stats.mtime } : [];
      })
      .sort((a, b) => b.savedAt.getTime() - a.savedAt.getTime())
      .slice(0, FILES_LOOKED_AT)
      .filter(({ path }) => !isHeld(path));
  } catch {
    // A folder that is missing or cannot be read has nothing to offer.
    return [];
  }
}

function lookInto(path: string): Omit<RecentEvening, "path" | "savedAt"> {
  const { evening, record } = readEvening(path);
  const [view, isInSetUp] = [evening.view(), record.host?.draft !== undefined];
  const isPlanned = isInSetUp || view.settings.games.length > 1 || evening.cardsOut().ledger.handOuts.length > 0;
  return { view, isInSetUp, isUsed: isPlanned || view.game.begun || view.game.word !== "" };
}

/** The latest evenings in the data folder that nobody is calling, newest first. Untouched ones push no other off the list. */
export function recentEvenings(): RecentEvening[] {
  const evenings: RecentEvening[] = [];
  for (const file of newestFiles()) {
    const found = attempt(() => lookInto(file.path));
    if (found.ok && (evenings.length === 0 || found.value.isUsed)) evenings.push({ ...file, ...found.value });
    if (evenings.length === FILES_LISTED) break;
  }
  return evenings;
}

/** Whether an evening is open, and was used. */
export function isWorthResuming({ view, isUsed }: RecentEvening): boolean {
  return !view.over && isUsed;
}
