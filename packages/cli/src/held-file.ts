import { existsSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { InputError } from "@fairdraw/core/base";
import { formatCount, printable } from "@fairdraw/core/words";
import { onExit } from "signal-exit";
import { Draft } from "./draft.ts";
import { checkOutputPath, explainFileError } from "./files.ts";
import { holderOf, lock, unlock } from "./lock.ts";
import { Progress } from "./progress.ts";

export { clearLeftovers } from "./lock.ts";

/** The one name of a file, however it is spelled or linked to. The file need not exist yet. */
export function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : join(realpathSync.native(dirname(path)), basename(path));
}

/** Whether a running Fairdraw holds a file. */
export function isHeld(path: string): boolean {
  return holderOf(realPathOf(path)) !== undefined;
}

/** Whether a path leads to a folder, a pipe or a device. */
function isSpecial(path: string): boolean {
  return existsSync(path) && !statSync(path).isFile();
}

/** A file that no other Fairdraw can write while this one holds it, and that is only ever replaced whole. */
export class HeldFile {
  /** As it was given. */
  readonly path: string;
  readonly #realPath: string;

  /** @throws {@link InputError} if the file is in use, or its folder cannot be written. */
  constructor(path: string) {
    this.path = path;
    try {
      this.#realPath = realPathOf(path);
      if (isSpecial(this.#realPath)) {
        throw new InputError(`Cannot use ${printable(path)}: it is not an ordinary file.`, "file");
      }
      const holder = lock(this.#realPath);
      if (holder === undefined) return;
      const cure = "Leave the game there first, or use another file.";
      throw new InputError(`${printable(path)} is in use by a running Fairdraw (process ${holder}). ${cure}`, "file");
    } catch (error) {
      throw explainFileError(error, "write", path);
    }
  }

  /**
   * Takes a file that must be new, unless `force` is set.
   * @throws {@link InputError} if it is not, or cannot be held.
   */
  static create(path: string, force = false): HeldFile {
    checkOutputPath(path, true);
    const file = new HeldFile(path);
    try {
      // Only under the lock is it certain that no other caller is about to make it.
      checkOutputPath(path, force);
      return file;
    } catch (error) {
      file.release();
      throw error;
    }
  }

  /** @throws {@link InputError} if it cannot be written. What the file held before is then still there. */
  write(text: string, isPrivate = false): void {
    let draft: Draft | undefined;
    try {
      draft = new Draft(this.#realPath, isPrivate);
      draft.add(text);
      draft.finish();
    } catch (error) {
      draft?.discard();
      throw explainFileError(error, "save", this.path);
    }
  }

  release(): void {
    unlock(this.#realPath);
  }
}

/**
 * Writes a file once, and never over a game that is being called.
 * @throws {@link InputError} if it cannot, or the file exists and `force` is not set.
 */
export function writeWholeFile(path: string, text: string, force = false): void {
  checkOutputPath(path, force);
  let file: HeldFile | undefined;
  try {
    // A pipe or a device, such as /dev/stdout, has nothing to lose and must not be replaced.
    if (isSpecial(path)) writeFileSync(path, text);
    else file = HeldFile.create(path, force);
    file?.write(text);
  } catch (error) {
    throw explainFileError(error, "write", path);
  } finally {
    file?.release();
  }
}

/** The next bytes of a long file, and how far it has come. */
export interface Step {
  pieces: readonly Uint8Array[];
  done: number;
  total: number;
}

/**
 * {@link writeWholeFile} for a file too long to keep in memory. A job that fails or is stopped leaves nothing behind.
 * @param flags `unit` is what the progress counts, such as `Page`.
 */
export async function writeInSteps(
  path: string,
  steps: Iterable<Step> | AsyncIterable<Step>,
  flags: { unit: string; plain?: boolean; force?: boolean },
): Promise<void> {
  const progress = new Progress(flags.plain);
  let file: HeldFile | undefined;
  let draft: Draft | undefined;
  function tidyUp(): void {
    draft?.discard();
    file?.release();
    progress.clear();
  }

  const stopListening = onExit(tidyUp);
  try {
    file = HeldFile.create(path, flags.force);
    draft = new Draft(realPathOf(path));
    for await (const { pieces, done, total } of steps) {
      draft.add(Buffer.concat(pieces));
      progress.show(`${flags.unit} ${formatCount(done)} of ${formatCount(total)}`, done / total);
      // A signal is only heard between turns of the event loop.
      await setImmediate();
    }
    // Another program may have made the file in the meantime.
    checkOutputPath(path, flags.force);
    draft.finish();
  } catch (error) {
    throw explainFileError(error, "write", path);
  } finally {
    stopListening();
    tidyUp();
  }
}
