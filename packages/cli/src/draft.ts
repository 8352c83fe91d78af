import { closeSync, fsyncSync, openSync, type Stats, statSync, writeFileSync } from "node:fs";
import stubborn from "stubborn-fs";
import { draftOf } from "./lock.ts";

const OWNER_ONLY = 0o600;

/** On Windows, a virus scanner or a backup that has a file open makes a rename fail for a moment. */
const renameWithPatience = stubborn.retry.renameSync({ timeout: 2000 });

/** The next content of a file that this process holds. It takes the file's place whole, or not at all. */
export class Draft {
  readonly #target: string;
  readonly #path: string;
  readonly #old: Stats | undefined;
  readonly #mode: number | undefined;
  #descriptor: number | undefined;

  /** It gets the owner and, unless it is private, the permissions of the file that it will replace. */
  constructor(target: string, isPrivate = false) {
    this.#old = statSync(target, { throwIfNoEntry: false });
    this.#mode = isPrivate ? OWNER_ONLY : this.#old?.mode;
    this.#target = target;
    this.#path = draftOf(target);
    this.discard();
    this.#descriptor = openSync(this.#path, "wx", this.#mode);
  }

  add(content: string | Uint8Array): void {
    writeFileSync(this.#descriptor as number, content);
  }

  /** Puts it in the file's place, once it is all on the disk. */
  finish(): void {
    fsyncSync(this.#descriptor as number);
    this.#close();
    if (this.#old) stubborn.attempt.chownSync(this.#path, this.#old.uid, this.#old.gid);
    if (this.#mode) stubborn.attempt.chmodSync(this.#path, this.#mode);
    renameWithPatience(this.#path, this.#target);
  }

  /** Removes whatever was not finished. */
  discard(): void {
    this.#close();
    stubborn.attempt.unlinkSync(this.#path);
  }

  #close(): void {
    const descriptor = this.#descriptor;
    this.#descriptor = undefined;
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
