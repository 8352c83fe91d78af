import { existsSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { checkOutputPath, explainFileError } from "@fairdraw/cli";
import { InputError } from "@fairdraw/core/base";
import { printable } from "@fairdraw/core/words";
import writeFileAtomic from "write-file-atomic";
import { lock, unlock } from "./lock.ts";

const OWNER_ONLY = 0o600;

/** The one name of a file, however it is spelled or linked to. The file need not exist yet. */
export function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : join(realpathSync.native(dirname(path)), basename(path));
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
      if (statSync(this.#realPath, { throwIfNoEntry: false })?.isFile() === false) {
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
    try {
      // The library writes once and ignores a short write, so on a filling disk it would swap in a cut-off file.
      const tmpfileCreated = (temporary: string): void => writeFileSync(temporary, text);
      writeFileAtomic.sync(this.#realPath, "", { mode: isPrivate ? OWNER_ONLY : undefined, tmpfileCreated });
    } catch (error) {
      throw explainFileError(error, "save", this.path);
    }
  }

  release(): void {
    unlock(this.#realPath);
  }
}

/**
 * Writes a file once, and never over a game that is being called.
 * @throws {@link InputError} if it cannot.
 */
export function writeWholeFile(path: string, text: string, force = false): void {
  const file = HeldFile.create(path, force);
  try {
    file.write(text);
  } finally {
    file.release();
  }
}
