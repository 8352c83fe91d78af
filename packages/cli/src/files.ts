import { lstatSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "@fairdraw/core/base";
import { printable } from "@fairdraw/core/words";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of its path is not a folder",
  EISDIR: "it is a folder",
  EACCES: "permission was denied",
  EPERM: "permission was denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  ENAMETOOLONG: "its name is too long",
  EEXIST: "it already exists. Choose another name, or add --force to replace it",
};

function refusal(verb: string, path: string, cause: string): InputError {
  return new InputError(`Cannot ${verb} ${printable(path)}: ${cause}.`, "file");
}

/**
 * A failure of the file system as a refusal in plain words. Other errors come back as they are.
 * @param verb What was tried, such as `read`.
 */
export function explainFileError(error: unknown, verb: string, path: string): unknown {
  if (!(error instanceof Error && "syscall" in error && "code" in error)) return error;
  return refusal(verb, path, CAUSES[String(error.code)] ?? `the system answered ${error.code}`);
}

/**
 * Checks, before any long work, that a result can go to this path without replacing a file unasked.
 * @throws {@link InputError} if not.
 */
export function checkOutputPath(path: string, force = false): void {
  if (path === "") throw new InputError("The file name is empty. Give the name of a file to write.", "file");
  try {
    if (!statSync(dirname(path)).isDirectory()) throw refusal("write", path, CAUSES.ENOTDIR);
    const existing = lstatSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw refusal("write", path, CAUSES.EISDIR);
    if (existing && !force) throw refusal("write", path, CAUSES.EEXIST);
  } catch (error) {
    throw explainFileError(error, "write", path);
  }
}
