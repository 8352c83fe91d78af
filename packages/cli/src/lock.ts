import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { exists, startTickOf, startTimeOf } from "./processes.ts";

// Each process leaves a mark of its own beside the file, and only then looks for others. Of two that race, at least one
// sees the other, and clearing a dead process's mark can never remove a living one's.

const heldHere = new Set<string>();

function markOf(path: string, pid: number): string {
  return join(dirname(path), `.${basename(path)}.${pid}.lock`);
}

/** Where the holder of a file writes its next content. It goes when the holder's mark does. */
export function draftOf(path: string, pid: number = process.pid): string {
  return markOf(path, pid).replace(/lock$/, "tmp");
}

function isLive(path: string, pid: number): boolean {
  if (!exists(pid)) return false;
  try {
    const [tick, noted] = [startTickOf(pid), readFileSync(markOf(path, pid), "utf8")];
    // A mark is empty for a moment as it is made.
    if (tick !== "") return tick !== "ended" && [tick, ""].includes(noted);
    // A process that started after the mark was made has only inherited the id.
    return startTimeOf(pid) <= (noted.endsWith("Z") ? Date.parse(noted) : statSync(markOf(path, pid)).mtimeMs);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ENOENT";
  }
}

/** The marks of other processes in a folder. */
function marksIn(folder: string): { path: string; pid: number }[] {
  return readdirSync(folder).flatMap((name) => {
    const [, file, pid] = /^\.(.+)\.([1-9]\d*)\.lock$/s.exec(name) ?? [];
    return file && Number(pid) !== process.pid ? { path: join(folder, file), pid: Number(pid) } : [];
  });
}

function othersWithMarks(path: string): number[] {
  return marksIn(dirname(path)).flatMap((mark) => (mark.path === path ? mark.pid : []));
}

function removeMark(path: string, pid: number): void {
  try {
    rmSync(draftOf(path, pid), { force: true });
    rmSync(markOf(path, pid));
  } catch {
    // The disk may be gone, or the mark another user's. One that stays stops nobody once its process has ended.
  }
}

/** Clears the marks and drafts that killed processes left in a folder. Only for one of Fairdraw's own. */
export function clearLeftovers(folder: string): void {
  for (const { path, pid } of marksIn(folder)) if (!isLive(path, pid)) removeMark(path, pid);
}

/** The id of the living process that holds a file, given by its real path. */
export function holderOf(path: string): number | undefined {
  if (heldHere.has(path)) return process.pid;
  return othersWithMarks(path).find((pid) => isLive(path, pid));
}

/** Lets go of a file that {@link lock} took. */
export function unlock(path: string): void {
  if (heldHere.delete(path)) removeMark(path, process.pid);
}

/**
 * Takes a file, by its real path, until {@link unlock} or the end of this process.
 * @returns The id of the process that has it instead, if one does.
 */
export function lock(path: string): number | undefined {
  if (heldHere.has(path)) return process.pid;
  try {
    writeFileSync(markOf(path, process.pid), startTickOf(process.pid) || new Date().toISOString());
  } catch (error) {
    // A full disk takes the name, and then refuses the content.
    removeMark(path, process.pid);
    throw error;
  }
  heldHere.add(path);
  for (const pid of othersWithMarks(path)) {
    if (isLive(path, pid)) {
      unlock(path);
      return pid;
    }
    removeMark(path, pid);
  }
  return undefined;
}

process.on("exit", () => {
  for (const path of heldHere) unlock(path);
});
