import { existsSync } from "node:fs";
import { InputError } from "@fairdraw/core/base";
import { printable } from "@fairdraw/core/words";

/**
 * The name of a file that the host wants written in the middle of an evening, where no flag can replace one.
 * @throws {@link InputError} if it is taken.
 */
export function unusedPath(path: string): string {
  if (!existsSync(path)) return path;
  throw new InputError(`Cannot write ${printable(path)}: it already exists. Choose another name.`, "file");
}
