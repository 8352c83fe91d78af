import { closeSync, openSync, readSync } from "node:fs";
import { explainFileError } from "@fairdraw/cli";

/**
 * Reads one byte past a limit at most, since a pipe has no size to ask for and may never end.
 * @throws {@link InputError} if the file cannot be read.
 */
export function readUpToLimit(path: string, limit: number): Buffer {
  const bytes = Buffer.allocUnsafe(limit + 1);
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    for (let length = 0; ; ) {
      const read = readSync(file, bytes, length, bytes.length - length, null);
      if (read === 0) return bytes.subarray(0, length);
      length += read;
    }
  } catch (error) {
    throw explainFileError(error, "read", path);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
