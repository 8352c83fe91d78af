import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { uptime } from "node:os";
import { basename, dirname, join } from "node:path";

// Each process leaves a mark of its own beside the file, and only then looks for others. Of two that race, at least one
// sees the other, and clearing a dead process's mark can never remove a living one's.

const heldHere = new Set<string>();

function markOf(path: string, pid: number): string {
  return join(dirname(path), `.${basename(path)}.${pid}.lock`);
}

/** When a process started, which tells it from a later one with its id. Only Linux says; elsewhere this is empty. */
function startOf(pid: number): string {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return fields[0] === "Z" ? "ended" : fields[19];
  } catch {
    return "";
  }
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function isLive(mark: string, pid: number): boolean {
  if (!exists(pid)) return false;
  try {
    const start = startOf(pid);
    if (start === "") return statSync(mark).mtimeMs > Date.now() - 1000 * uptime();
    // A mark is empty for a moment as it is made.
    return start !== "ended" && [start, ""].includes(readFileSync(mark, "utf8"));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ENOENT";
  }
}

function othersWithMarks(path: string): number[] {
  return readdirSync(dirname(path)).flatMap((name) => {
    const pid = Number(/\.([1-9]\d*)\.lock$/.exec(name)?.[1]);
    return pid !== process.pid && name === basename(markOf(path, pid)) ? pid : [];
  });
}

function removeMark(path: string, pid: number): void {
  try {
    rmSync(markOf(path, pid));
  } catch {
    // The disk may be gone, or the mark another user's. One that stays stops nobody once its process has ended.
  }
}

/** The id of the living process that holds a file, given by its real path. */
export function holderOf(path: string): number | undefined {
  if (heldHere.has(path)) return process.pid;
  return othersWithMarks(path).find((pid) => isLive(markOf(path, pid), pid));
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
    writeFileSync(markOf(path, process.pid), startOf(process.pid));
  } catch (error) {
    // A full disk takes the name, and then refuses the content.
    removeMark(path, process.pid);
    throw error;
  }
  heldHere.add(path);
  for (const pid of othersWithMarks(path)) {
    if (isLive(markOf(path, pid), pid)) {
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
